#include "engine/word.hpp"

#include <array>
#include <bit>

namespace chessboard::compiled {
namespace {

const std::array<Bit, 2> constant_bits{false, true};

}  // namespace

Word::Word(unsigned width, std::vector<Bit> low, std::uint64_t rest)
    : Word(width, rest & ~low_ones(static_cast<unsigned>(low.size()))) {
  for (; !low.empty() && low.back().is_constant(); low.pop_back()) {
    constant_ |= low.back().always() ? std::uint64_t{1} << (low.size() - 1) : 0;
  }
  if (!low.empty()) {
    own(low_).bits = std::move(low);
  }
}

Word Word::unset(unsigned width) {
  return of(width, [](unsigned /*index*/) { return Bit(false, false, true); });
}

const Bit& Word::operator[](unsigned index) const {
  return index < constant_from() ? low_->bits[index] : constant_bits[(constant_ >> index) & 1U];
}

Diagram Word::anywhere(Diagram Bit::* kind) const {
  Diagram found;
  for (unsigned index = 0; index < constant_from(); ++index) {
    found = found | low_->bits[index].*kind;
  }
  return found;
}

std::uint64_t Word::on(const Example& example, Diagram Bit::* kind) const {
  std::uint64_t bits = kind == &Bit::value ? constant_ : 0;
  for (unsigned index = 0; index < constant_from(); ++index) {
    bits |= (low_->bits[index].*kind).contains(example) ? std::uint64_t{1} << index : 0;
  }
  return bits;
}

bool Word::operator==(const Word& other) const {
  return constant_ == other.constant_ && width_ == other.width_ &&
         (low_ == other.low_ || (low_ && other.low_ && low_->bits == other.low_->bits));
}

Word Word::simplified(const Diagram& guard) const {
  const auto is_simplest = [&](const Bit& bit) { return bit.within(guard) == bit; };
  return std::ranges::all_of(low_->bits, is_simplest)
             ? *this
             : with_each_bit([&](const Bit& bit) { return bit.within(guard); });
}

Word Word::without_guesses() const {
  return with_each_bit([](const Bit& bit) { return bit.without_guesses(); });
}

Word Word::unknown_slice(unsigned from, unsigned length) const {
  if (from == 0 && length >= constant_from()) {
    Word same(length, constant_);
    same.low_ = low_;
    return same;
  }
  const auto bit_at = [&](unsigned index) { return low_->bits[from + index]; };
  return of(length, bit_at, constant_from() - from, constant_ >> from);
}

Word Word::sign_extended(unsigned length) const {
  if (constant_from() == width_) {
    return of(length, [&](unsigned index) { return (*this)[std::min(index, width_ - 1)]; });
  }
  Word extended(length, static_cast<std::uint64_t>(signed_constant()));
  extended.low_ = low_;
  return extended;
}

Word Word::with(unsigned from, const Word& part) const {
  const unsigned end = from + part.width_;
  const std::uint64_t rest =
      (constant_ & ~(low_ones(part.width_) << from)) | (part.constant_ << from);
  if (part.is_constant() && constant_from() <= from) {
    Word changed(width_, rest);
    changed.low_ = low_;
    return changed;
  }
  const auto bit_at = [&](unsigned index) {
    return index >= from && index < end ? part[index - from] : (*this)[index];
  };
  return of(width_, bit_at, std::max(constant_from(), from + part.constant_from()), rest);
}

Word select(const Bit& condition, const Word& yes, const Word& no) {
  if (condition.is_constant() || (condition.is_exact() && yes == no)) {
    return condition.always() ? yes : no;
  }
  const auto differing = static_cast<unsigned>(std::bit_width(yes.constant() ^ no.constant()));
  const auto bit_at = [&](unsigned index) { return select(condition, yes[index], no[index]); };
  return Word::of(yes.width(), bit_at,
                  std::max({yes.constant_from(), no.constant_from(), differing}), yes.constant());
}

}  // namespace chessboard::compiled
