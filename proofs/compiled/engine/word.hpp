#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/bit.hpp"
#include "engine/shared.hpp"

namespace chessboard::compiled {

constexpr std::uint64_t low_ones(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// An integer of 1 to 64 Bits, the lowest first. Most of a run is arithmetic on constants, and a
/// cell is one unknown bit below 31 zeros. So only the Bits up to the last unknown one are stored.
class Word {
 public:
  Word() = default;
  Word(unsigned width, std::uint64_t constant)
      : constant_(constant & low_ones(width)), width_(width) {}
  explicit Word(const Bit& bit, unsigned width = 1)
      : Word(bit.is_constant() ? Word(width, bit.always() ? 1 : 0)
                               : Word(width, std::vector{bit}, 0)) {}
  /// The bits above `low` are those of `rest`.
  Word(unsigned width, std::vector<Bit> low, std::uint64_t rest);

  /// The word whose bit i is `bit_at(i)` below `count`, and that of `rest` from there on.
  template <class BitAt>
  static Word of(unsigned width, BitAt bit_at, unsigned count = 64, std::uint64_t rest = 0) {
    std::vector<Bit> low;
    low.reserve(std::min(count, width));
    for (unsigned index = 0; index < std::min(count, width); ++index) {
      low.push_back(bit_at(index));
    }
    return {width, std::move(low), rest};
  }
  static Word unset(unsigned width);

  [[nodiscard]] unsigned width() const { return width_; }
  [[nodiscard]] bool is_constant() const { return !low_; }
  /// From this bit on, all are constant.
  [[nodiscard]] unsigned constant_from() const {
    return low_ ? static_cast<unsigned>(low_->bits.size()) : 0;
  }
  /// Those bits, with zeros below them.
  [[nodiscard]] std::uint64_t constant() const { return constant_; }
  [[nodiscard]] std::int64_t signed_constant() const {
    return static_cast<std::int64_t>(constant_ << (64 - width_)) >> (64 - width_);
  }
  const Bit& operator[](unsigned index) const;
  [[nodiscard]] const Bit& sign() const { return (*this)[width_ - 1]; }
  /// Where some bit is opaque, or where some bit is unset.
  [[nodiscard]] Diagram anywhere(Diagram Bit::* kind) const;
  [[nodiscard]] std::uint64_t on(const Example& example, Diagram Bit::* kind = &Bit::value) const;
  bool operator==(const Word& other) const;

  template <class Change>
  [[nodiscard]] Word with_each_bit(Change change) const {
    const auto bit_at = [&](unsigned index) { return change(low_->bits[index]); };
    return of(width_, bit_at, constant_from(), constant_);
  }
  [[nodiscard]] Word within(const Diagram& guard) const {
    return is_constant() || guard.always() ? *this : simplified(guard);
  }
  [[nodiscard]] Word without_guesses() const;

  [[nodiscard]] Word slice(unsigned from, unsigned length) const {
    return from >= constant_from() ? Word(length, constant_ >> from) : unknown_slice(from, length);
  }
  /// Cut, or extended with zeros.
  [[nodiscard]] Word resized(unsigned length) const { return slice(0, length); }
  [[nodiscard]] Word sign_extended(unsigned length) const;
  /// With `part` in place of the bits from `from` on.
  [[nodiscard]] Word with(unsigned from, const Word& part) const;

 private:
  struct Bits : Counted<Bits> {
    std::vector<Bit> bits;
  };
  [[nodiscard]] Word simplified(const Diagram& guard) const;
  [[nodiscard]] Word unknown_slice(unsigned from, unsigned length) const;

  std::uint64_t constant_ = 0;
  Shared<Bits> low_;
  unsigned width_ = 64;
};

inline Word number(std::uint64_t value) { return {64, value}; }

inline Word joined(const Word& low, const Word& high) {
  const unsigned width = low.width() + high.width();
  return low.is_constant() && high.is_constant()
             ? Word(width, low.constant() | (high.constant() << low.width()))
             : low.resized(width).with(low.width(), high);
}

Word select(const Bit& condition, const Word& yes, const Word& no);

}  // namespace chessboard::compiled
