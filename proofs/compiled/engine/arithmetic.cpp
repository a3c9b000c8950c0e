#include "engine/arithmetic.hpp"

#include <bit>
#include <functional>

namespace chessboard::compiled {
namespace {

__extension__ using Wide = unsigned __int128;

bool constants(const Word& a, const Word& b) { return a.is_constant() && b.is_constant(); }

unsigned both_constant_from(const Word& a, const Word& b) {
  return std::max(a.constant_from(), b.constant_from());
}

template <class Gate>
Word bitwise(const Word& a, const Word& b, Gate gate) {
  const std::uint64_t rest = gate(a.constant(), b.constant());
  const auto bit_at = [&](unsigned index) { return gate(a[index], b[index]); };
  return constants(a, b) ? Word(a.width(), rest)
                         : Word::of(a.width(), bit_at, both_constant_from(a, b), rest);
}

/// One past the last bit that is opaque on some input.
unsigned opaque_below(const Word& a) {
  unsigned end = a.constant_from();
  while (end > 0 && a[end - 1].opaque.never()) {
    --end;
  }
  return end;
}

/// a + b + carry, or a + NOT b + carry.
Word add(const Word& a, const Word& b, bool inverts, Bit carry, bool may_guess = true) {
  const unsigned clear_from = may_guess ? std::max(opaque_below(a), opaque_below(b)) : 0;
  const unsigned constant_from = both_constant_from(a, b);
  std::vector<Bit> digits;
  digits.reserve(a.width());
  unsigned index = 0;
  for (; index < a.width() && (index < constant_from || !carry.is_constant()); ++index) {
    // With one guess for the carry out of the opaque bits, a small sum is still seen to be small.
    carry = index == clear_from ? carry.settled() : carry;
    const Bit other = inverts ? ~b[index] : b[index];
    digits.push_back(a[index] ^ other ^ carry);
    carry = index + 1 < a.width() ? majority(a[index], other, carry) : false;
  }
  const std::uint64_t other = inverts ? ~b.constant() : b.constant();
  const std::uint64_t rest =
      index == 64
          ? 0
          : ((a.constant() >> index) + (other >> index) + (carry.always() ? 1 : 0)) << index;
  return {a.width(), std::move(digits), rest};
}

Word moved_up(const Word& a, unsigned by) {
  if (by == 0 || by >= a.width()) {
    return by == 0 ? a : Word(a.width(), 0);
  }
  return a.is_constant() ? Word(a.width(), a.constant() << by)
                         : joined(Word(by, 0), a.resized(a.width() - by));
}

Word moved_down(const Word& a, unsigned by, bool is_signed) {
  if (!is_signed && by >= a.width()) {
    return {a.width(), 0};
  }
  const unsigned from = std::min(by, a.width() - 1);
  const Word kept = a.slice(from, a.width() - from);
  return is_signed ? kept.sign_extended(a.width()) : kept.resized(a.width());
}

/// Adds to `result` the cases in `where`, in which the bits of `amount` from `end` on are `high`.
template <class Move>
void shift_by_cases(Word& result, const Word& word, const Word& amount, Move move,
                    const Diagram& where, unsigned end, std::uint64_t high) {
  if (where.never()) {
    return;
  }
  if (end == 0) {
    result =
        select(where, move(word, static_cast<unsigned>(std::min<std::uint64_t>(high, 64))), result);
    return;
  }
  const Diagram& bit = amount[--end].value;
  shift_by_cases(result, word, amount, move, where - bit, end, high);
  shift_by_cases(result, word, amount, move, where & bit, end, high | (std::uint64_t{1} << end));
}

template <class Move>
Word shift(Word word, const Word& amount, Move move) {
  if (amount.is_constant()) {
    return move(word, static_cast<unsigned>(std::min<std::uint64_t>(amount.constant(), 64)));
  }
  // To shift by each power of two in turn makes larger diagrams, and is left for amounts in doubt.
  if (amount.constant_from() <= 8 &&
      (amount.anywhere(&Bit::opaque) | amount.anywhere(&Bit::unset)).never()) {
    Word result(word.width(), 0);
    shift_by_cases(result, word, amount, move, true, amount.constant_from(), amount.constant());
    return result;
  }
  for (unsigned power = 0; power < amount.width(); ++power) {
    if (!amount[power].never()) {
      word = select(amount[power], move(word, 1U << std::min(power, 6U)), word);
    }
  }
  return word;
}

Word only_if(const Bit& condition, const Word& a) { return select(condition, a, {a.width(), 0}); }

Word negated_if(const Bit& condition, const Word& a) {
  return condition.never() ? a : select(condition, Word(a.width(), 0) - a, a);
}

/// How many additions it takes to multiply by this.
unsigned terms_in(const Word& a) {
  return a.constant_from() + static_cast<unsigned>(std::popcount(a.constant()));
}

Word count_zeros(const Word& a, bool leading) {
  Word count(a.width(), a.width());
  for (unsigned zeros = a.width(); zeros-- > 0;) {
    count = select(a[leading ? a.width() - 1 - zeros : zeros], Word(a.width(), zeros), count);
  }
  return count;
}

Division divide_unsigned(const Halves& dividend, const Word& divisor) {
  const unsigned width = divisor.width();
  const Bit fails = ~less(dividend.high, divisor);
  if (constants(dividend.low, dividend.high) && divisor.is_constant() && fails.never()) {
    const Wide whole = (Wide{dividend.high.constant()} << width) | dividend.low.constant();
    return {{width, static_cast<std::uint64_t>(whole / divisor.constant())},
            {width, static_cast<std::uint64_t>(whole % divisor.constant())},
            fails};
  }
  Word rest = dividend.high;
  std::vector<Bit> quotient(width);
  for (unsigned place = width; place-- > 0;) {
    const Bit spills = rest.sign();
    rest = joined(Word(dividend.low[place]), rest.resized(width - 1));
    quotient[place] = spills | ~less(rest, divisor);
    rest = quotient[place].never() ? rest : select(quotient[place], rest - divisor, rest);
  }
  return {{width, std::move(quotient), 0}, rest, fails};
}

}  // namespace

Word operator~(const Word& a) { return a ^ Word(a.width(), low_ones(64)); }
Word operator&(const Word& a, const Word& b) { return bitwise(a, b, std::bit_and{}); }
Word operator|(const Word& a, const Word& b) { return bitwise(a, b, std::bit_or{}); }
Word operator^(const Word& a, const Word& b) { return bitwise(a, b, std::bit_xor{}); }

Word operator+(const Word& a, const Word& b) {
  return constants(a, b) ? Word(a.width(), a.constant() + b.constant()) : add(a, b, false, false);
}

Word operator-(const Word& a, const Word& b) {
  return constants(a, b) ? Word(a.width(), a.constant() - b.constant()) : add(a, b, true, true);
}

Word difference_without_guess(const Word& a, const Word& b) { return add(a, b, true, true, false); }

Word operator*(const Word& a, const Word& b) {
  if (constants(a, b)) {
    return {a.width(), a.constant() * b.constant()};
  }
  if (terms_in(a) < terms_in(b)) {
    return b * a;
  }
  const Word zero(a.width(), 0);
  if (b.is_constant() && terms_in(zero - b) < terms_in(b)) {
    return zero - (a * (zero - b));
  }
  Word product = zero;
  for (unsigned place = 0; place < b.width(); ++place) {
    if (!b[place].never()) {
      product = product + only_if(b[place], moved_up(a, place));
    }
  }
  return product;
}

Word shift_left(const Word& a, const Word& amount) { return shift(a, amount, moved_up); }

Word shift_right(const Word& a, const Word& amount, bool is_signed) {
  return shift(a, amount,
               [&](const Word& word, unsigned by) { return moved_down(word, by, is_signed); });
}

Word magnitude(const Word& a) { return negated_if(a.sign(), a); }

Word count_ones(const Word& a) {
  Word ones(a.width(), 0);
  for (unsigned index = 0; index < a.width(); ++index) {
    ones = ones + Word(a[index], a.width());
  }
  return ones;
}

Word count_leading_zeros(const Word& a) { return count_zeros(a, true); }
Word count_trailing_zeros(const Word& a) { return count_zeros(a, false); }

Bit is_zero(const Word& a) { return equal(a, {a.width(), 0}); }

Bit equal(const Word& a, const Word& b) {
  const unsigned end = both_constant_from(a, b);
  Bit differ = ((a.constant() ^ b.constant()) & ~low_ones(end)) != 0;
  for (unsigned index = 0; index < end && !differ.always(); ++index) {
    differ = differ | (a[index] ^ b[index]);
  }
  return differ.is_constant() ? Bit(differ.never()) : ~differ;
}

Bit less(const Word& a, const Word& b, bool is_signed) {
  const unsigned end = both_constant_from(a, b);
  if (end == 0 || ((a.constant() ^ b.constant()) & ~low_ones(end)) != 0) {
    return is_signed ? a.signed_constant() < b.signed_constant() : a.constant() < b.constant();
  }
  Bit below = false;
  for (unsigned index = 0; index < end; ++index) {
    const bool is_sign = is_signed && index + 1 == a.width();
    below = is_sign ? majority(a[index], ~b[index], below) : majority(~a[index], b[index], below);
  }
  return below;
}

Halves full_product(const Word& a, const Word& b, bool is_signed) {
  const unsigned width = a.width();
  if (width < 64) {
    const Word product = is_signed ? a.sign_extended(2 * width) * b.sign_extended(2 * width)
                                   : a.resized(2 * width) * b.resized(2 * width);
    return {product.resized(width), product.slice(width, width)};
  }
  if (terms_in(a) < terms_in(b)) {
    return full_product(b, a, is_signed);
  }
  Halves product;
  if (constants(a, b)) {
    const Wide whole = Wide{a.constant()} * b.constant();
    product = {a * b, {64, static_cast<std::uint64_t>(whole >> 64U)}};
  }
  for (unsigned place = 0; place < 64 && !constants(a, b); ++place) {
    if (!b[place].never()) {
      const Word low = only_if(b[place], moved_up(a, place));
      const Word high = only_if(b[place], moved_down(a, 64 - place, false));
      product = {product.low + low, add(product.high, high, false, less(~product.low, low))};
    }
  }
  if (is_signed) {
    product.high = product.high - only_if(a.sign(), b) - only_if(b.sign(), a);
  }
  return product;
}

Division divide(const Halves& dividend, const Word& divisor, bool is_signed) {
  if (!is_signed) {
    return divide_unsigned(dividend, divisor);
  }
  const Bit below_zero = dividend.high.sign();
  const Word high_of_negation = ~dividend.high + Word(is_zero(dividend.low), divisor.width());
  const auto [quotient, remainder, fails] = divide_unsigned(
      {negated_if(below_zero, dividend.low), select(below_zero, high_of_negation, dividend.high)},
      magnitude(divisor));
  const Bit negative = below_zero ^ divisor.sign();
  const Word largest =
      Word(divisor.width(), low_ones(divisor.width() - 1)) + Word(negative, divisor.width());
  return {negated_if(negative, quotient), negated_if(below_zero, remainder),
          fails | less(largest, quotient)};
}

}  // namespace chessboard::compiled
