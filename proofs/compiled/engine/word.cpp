#include "engine/word.hpp"

#include <algorithm>
#include <bit>

namespace chessboard::compiled {
namespace {

// Most of a run is arithmetic on constants. It is left to LLVM's integers, for speed.
bool constants(const Word& a, const Word& b) {
  return a.constant() != nullptr && b.constant() != nullptr;
}

Bit majority(const Bit& a, const Bit& b, const Bit& c) {
  return a.is_constant() ? select(a, b | c, b & c) : select(b, a | c, a & c);
}

Word add(const Word& a, const Word& b, bool subtract) {
  Bit carry = subtract;
  return Word::of(a.width(), [&](unsigned index) {
    const Bit other = subtract ? ~b[index] : b[index];
    const Bit digit = a[index] ^ other ^ carry;
    carry = majority(a[index], other, carry);
    return digit;
  });
}

/// Shifts by each power of two that `amount` holds. `moved(word, index, by)` is the new bit.
template <class Moved>
Word shift(Word word, const Word& amount, Moved moved) {
  for (unsigned power = 0; (1U << power) < word.width(); ++power) {
    if (!amount[power].never()) {
      const auto bit_at = [&](unsigned index) { return moved(word, index, 1U << power); };
      word = select(amount[power], Word::of(word.width(), bit_at), word);
    }
  }
  return word;
}

Word negated_if(const Bit& condition, const Word& a) {
  return condition.never() ? a : select(condition, Word(a.width(), 0) - a, a);
}

}  // namespace

Word::Word(std::vector<Bit> bits) : constant_(static_cast<unsigned>(bits.size()), 0) {
  if (!std::ranges::all_of(bits, &Bit::is_constant)) {
    bits_ = std::make_shared<const std::vector<Bit>>(std::move(bits));
    return;
  }
  for (unsigned index = 0; index < width(); ++index) {
    constant_.setBitVal(index, bits[index].always());
  }
}

Word Word::within(const Bit& guard) const {
  if (!bits_ || guard.always()) {
    return *this;
  }
  return of(width(), [&](unsigned index) { return (*bits_)[index].within(guard); });
}

Word Word::slice(unsigned from, unsigned length) const {
  if (!bits_) {
    return constant_.extractBits(length, from);
  }
  return of(length, [&](unsigned index) { return (*bits_)[from + index]; });
}

Word Word::resized(unsigned length, bool is_signed) const {
  if (!bits_) {
    return is_signed ? constant_.sextOrTrunc(length) : constant_.zextOrTrunc(length);
  }
  const Bit fill = is_signed ? sign() : false;
  return of(length, [&](unsigned index) { return index < width() ? (*bits_)[index] : fill; });
}

Word select(const Bit& condition, const Word& yes, const Word& no) {
  if (condition.is_constant()) {
    return condition.always() ? yes : no;
  }
  return Word::of(yes.width(), [&](unsigned i) { return select(condition, yes[i], no[i]); });
}

Word operator&(const Word& a, const Word& b) {
  return constants(a, b) ? *a.constant() & *b.constant()
                         : Word::of(a.width(), [&](unsigned i) { return a[i] & b[i]; });
}

Word operator|(const Word& a, const Word& b) {
  return constants(a, b) ? *a.constant() | *b.constant()
                         : Word::of(a.width(), [&](unsigned i) { return a[i] | b[i]; });
}

Word operator^(const Word& a, const Word& b) {
  return constants(a, b) ? *a.constant() ^ *b.constant()
                         : Word::of(a.width(), [&](unsigned i) { return a[i] ^ b[i]; });
}

Word operator+(const Word& a, const Word& b) {
  return constants(a, b) ? *a.constant() + *b.constant() : add(a, b, false);
}

Word operator-(const Word& a, const Word& b) {
  return constants(a, b) ? *a.constant() - *b.constant() : add(a, b, true);
}

Word operator*(const Word& a, const Word& b) {
  if (a.constant() != nullptr) {
    return b.constant() != nullptr ? *a.constant() * *b.constant() : b * a;
  }
  Word product(a.width(), 0);
  for (unsigned place = 0; place < b.width(); ++place) {
    if (!b[place].never()) {
      product = product + Word::of(a.width(), [&](unsigned index) {
                  return index < place ? Bit(false) : a[index - place] & b[place];
                });
    }
  }
  return product;
}

Word shift_left(const Word& a, const Word& amount) {
  if (constants(a, amount)) {
    return a.constant()->shl(*amount.constant());
  }
  return shift(a, amount, [](const Word& word, unsigned index, unsigned by) {
    return index < by ? Bit(false) : word[index - by];
  });
}

Word shift_right(const Word& a, const Word& amount, bool is_signed) {
  if (constants(a, amount)) {
    const llvm::APInt& by = *amount.constant();
    return is_signed ? a.constant()->ashr(by) : a.constant()->lshr(by);
  }
  const Bit fill = is_signed ? a.sign() : false;
  return shift(a, amount, [&](const Word& word, unsigned index, unsigned by) {
    return index + by < word.width() ? word[index + by] : fill;
  });
}

std::pair<Word, Word> divide(const Word& a, const Word& b, bool is_signed) {
  if (is_signed) {
    const auto [quotient, rest] = divide(magnitude(a), magnitude(b), false);
    return {negated_if(a.sign() ^ b.sign(), quotient), negated_if(a.sign(), rest)};
  }
  if (constants(a, b) && !b.constant()->isZero()) {
    return {a.constant()->udiv(*b.constant()), a.constant()->urem(*b.constant())};
  }
  const Word divisor = b.resized(a.width() + 1);
  Word rest(divisor.width(), 0);
  std::vector<Bit> quotient(a.width());
  for (unsigned place = a.width(); place-- > 0;) {
    rest = Word::of(rest.width(), [&](unsigned i) { return i == 0 ? a[place] : rest[i - 1]; });
    quotient[place] = ~less(rest, divisor, false);
    rest = quotient[place].never() ? rest : select(quotient[place], rest - divisor, rest);
  }
  return {Word(std::move(quotient)), rest.resized(a.width())};
}

Word magnitude(const Word& a) { return negated_if(a.sign(), a); }

Word count_ones(const Word& a) {
  const auto digits = static_cast<unsigned>(std::bit_width(a.width()));
  Word ones(digits, 0);
  for (unsigned index = 0; index < a.width(); ++index) {
    ones = ones + a.slice(index, 1).resized(digits);
  }
  return ones.resized(a.width());
}

Bit equal(const Word& a, const Word& b) { return is_zero(a ^ b); }

Bit less(const Word& a, const Word& b, bool is_signed) {
  if (constants(a, b)) {
    return is_signed ? a.constant()->slt(*b.constant()) : a.constant()->ult(*b.constant());
  }
  Bit below = false;
  for (unsigned index = 0; index < a.width(); ++index) {
    const bool sign = is_signed && index + 1 == a.width();
    below = sign ? majority(a[index], ~b[index], below) : majority(~a[index], b[index], below);
  }
  return below;
}

Bit is_zero(const Word& a) {
  if (a.constant() != nullptr) {
    return a.constant()->isZero();
  }
  Bit zero = true;
  for (unsigned index = 0; index < a.width() && !zero.never(); ++index) {
    zero = zero - a[index];
  }
  return zero;
}

}  // namespace chessboard::compiled
