#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include <llvm/ADT/APInt.h>

#include "engine/bit.hpp"

namespace chessboard::compiled {

/// An integer of a fixed number of Bits, the lowest first. Arithmetic wraps around.
class Word {
 public:
  Word(llvm::APInt constant) : constant_(std::move(constant)) {}
  Word(unsigned width, std::uint64_t constant) : constant_(width, constant) {}
  explicit Word(const Bit& bit) : Word(std::vector{bit}) {}
  explicit Word(std::vector<Bit> bits);

  /// The word whose bit i is `bit_at(i)`.
  template <class BitAt>
  static Word of(unsigned width, BitAt bit_at) {
    std::vector<Bit> bits;
    bits.reserve(width);
    for (unsigned index = 0; index < width; ++index) {
      bits.push_back(bit_at(index));
    }
    return Word(std::move(bits));
  }

  [[nodiscard]] unsigned width() const { return constant_.getBitWidth(); }
  Bit operator[](unsigned index) const { return bits_ ? (*bits_)[index] : constant_[index]; }
  [[nodiscard]] Bit sign() const { return (*this)[width() - 1]; }
  /// Its value, if that is the same on all inputs; else null.
  [[nodiscard]] const llvm::APInt* constant() const { return bits_ ? nullptr : &constant_; }
  [[nodiscard]] Word within(const Bit& guard) const;

  [[nodiscard]] Word slice(unsigned from, unsigned length) const;
  /// Cut, or extended with zeros or with its sign.
  [[nodiscard]] Word resized(unsigned length, bool is_signed = false) const;

 private:
  llvm::APInt constant_;
  std::shared_ptr<const std::vector<Bit>> bits_;
};

Word select(const Bit& condition, const Word& yes, const Word& no);
Word operator&(const Word& a, const Word& b);
Word operator|(const Word& a, const Word& b);
Word operator^(const Word& a, const Word& b);
Word operator+(const Word& a, const Word& b);
Word operator-(const Word& a, const Word& b);
Word operator*(const Word& a, const Word& b);
/// For amounts below the width.
Word shift_left(const Word& a, const Word& amount);
Word shift_right(const Word& a, const Word& amount, bool is_signed);
/// The quotient, rounded towards zero, and the remainder. Meaningless where `b` is 0.
std::pair<Word, Word> divide(const Word& a, const Word& b, bool is_signed);
Word magnitude(const Word& a);
Word count_ones(const Word& a);

Bit equal(const Word& a, const Word& b);
Bit less(const Word& a, const Word& b, bool is_signed);
Bit is_zero(const Word& a);

}  // namespace chessboard::compiled
