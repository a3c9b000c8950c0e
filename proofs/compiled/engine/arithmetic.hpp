#pragma once

// Circuits on Words. Both operands have one width, unless one is the amount of a shift. Results
// wrap around.

#include "engine/word.hpp"

namespace chessboard::compiled {

Word operator~(const Word& a);
Word operator&(const Word& a, const Word& b);
Word operator|(const Word& a, const Word& b);
Word operator^(const Word& a, const Word& b);
Word operator+(const Word& a, const Word& b);
Word operator-(const Word& a, const Word& b);
Word operator*(const Word& a, const Word& b);
/// A sum or difference of opaque operands makes one guess, for its carry. This makes none.
Word difference_without_guess(const Word& a, const Word& b);

/// An amount of the width or more shifts every bit out.
Word shift_left(const Word& a, const Word& amount);
Word shift_right(const Word& a, const Word& amount, bool is_signed);
Word magnitude(const Word& a);
Word count_ones(const Word& a);
/// Of 0, these give the width.
Word count_leading_zeros(const Word& a);
Word count_trailing_zeros(const Word& a);

Bit is_zero(const Word& a);
Bit equal(const Word& a, const Word& b);
Bit less(const Word& a, const Word& b, bool is_signed = false);

/// An integer of twice the width.
struct Halves {
  Word low;
  Word high;
};
Halves full_product(const Word& a, const Word& b, bool is_signed);

struct Division {
  Word quotient;  ///< Rounded towards zero.
  Word remainder;
  Bit fails;  ///< The divisor is 0, or the quotient does not fit.
};
Division divide(const Halves& dividend, const Word& divisor, bool is_signed);

}  // namespace chessboard::compiled
