#pragma once

#include <cassert>
#include <cstddef>
#include <span>

#include <chessboard/board.hpp>

// Marks a function whose unsigned arithmetic wraps on purpose. Elsewhere clang's sanitizer objects.
#ifdef __clang__
#define CHESSBOARD_WRAPS __attribute__((no_sanitize("unsigned-integer-overflow")))
#else
#define CHESSBOARD_WRAPS
#endif

namespace chessboard {

using Word = Board::Word;
inline constexpr std::size_t word_bits = Board::word_bits;

/// How many words hold `bits` bits, for at least one bit.
constexpr std::size_t words_for(std::size_t bits) { return ((bits - 1) / word_bits) + 1; }

/// Which bits of word `index` are in use, in a string of `length` bits.
constexpr Word used_bits(std::size_t length, std::size_t index) {
  assert(index < words_for(length));
  const std::size_t left = length - (index * word_bits);
  return left >= word_bits ? ~Word{0} : (Word{1} << left) - 1;
}

// Board::row and Board::at for inner loops, whose indices only an assertion checks.

inline std::span<const Word> row_of(const Board& board, std::size_t row) {
  assert(row < board.rows());
  const std::size_t words = words_for(board.columns());
  return board.words().subspan(row * words, words);
}

inline bool cell_of(const Board& board, std::size_t row, std::size_t column) {
  assert(column < board.columns());
  return ((row_of(board, row)[column / word_bits] >> (column % word_bits)) & 1U) != 0;
}

}  // namespace chessboard
