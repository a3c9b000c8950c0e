#pragma once

// The arithmetic of the classic puzzle, over any type of word. The library runs this text on
// std::uint64_t and proofs/smt runs the axis step on Z3 terms, so it selects and never branches.

#include <bit>
#include <cstdint>

namespace chessboard::kernel {

inline constexpr std::uint64_t impossible = ~std::uint64_t{0};
inline constexpr std::uint64_t even_places = 0x5555'5555'5555'5555;

// What a type of word supplies beside its operators.
constexpr std::uint64_t popcount(std::uint64_t word) {
  return static_cast<std::uint64_t>(std::popcount(word));
}
constexpr std::uint64_t select(bool condition, std::uint64_t yes, std::uint64_t no) {
  return condition ? yes : no;
}

/// The row test: the cells of one word of a row that are neither as in the first row nor, if the
/// two rows start differently, as in its inverse. Bit 0 of `starts` says whether they do.
template <class Word>
constexpr Word odd_cells(const Word& row, const Word& first_row, const Word& starts,
                         const Word& used) {
  return row ^ first_row ^ select((starts & Word{1}) == Word{1}, used, Word{0});
}

/// All that the classic puzzle needs to know of a string: its ones at even and at odd places.
template <class Word>
struct Tally {
  Word even{0};
  Word odd{0};
};

/// `so_far` and one more word of the string.
template <class Word>
constexpr Tally<Word> tally(const Word& bits, const Tally<Word>& so_far = {}) {
  return {so_far.even + popcount(bits & Word{even_places}),
          so_far.odd + popcount(bits & Word{~even_places})};
}

// A one in the wrong place needs a swap of its own. If the count of ones is right, as many zeros
// are misplaced, and swapping the two mends both: so the misplaced ones are the cost.

/// The swaps that give 1010..., or `impossible`.
template <class Word>
constexpr Word swaps_to_start_with_one(const Tally<Word>& ones, const Word& length) {
  return select(ones.even + ones.odd == (length + Word{1}) >> 1U, ones.odd, Word{impossible});
}

/// The swaps that give 0101..., or `impossible`.
template <class Word>
constexpr Word swaps_to_start_with_zero(const Tally<Word>& ones, const Word& length) {
  return select(ones.even + ones.odd == length >> 1U, ones.even, Word{impossible});
}

/// The axis step: the fewest swaps that make the string alternate, or `impossible`.
template <class Word>
constexpr Word axis_swaps(const Tally<Word>& ones, const Word& length) {
  const Word one_first = swaps_to_start_with_one(ones, length);
  const Word zero_first = swaps_to_start_with_zero(ones, length);
  return select(one_first < zero_first, one_first, zero_first);
}

}  // namespace chessboard::kernel
