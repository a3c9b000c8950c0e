#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <chessboard/board.hpp>

namespace chessboard::io {

/// Writes the cell that follows `count` others, into words that need not have been cleared.
inline void put_cell(std::span<Board::Word> words, std::size_t count, bool cell) {
  Board::Word& word = words[count / Board::word_bits];
  const std::size_t bit = count % Board::word_bits;
  word = (bit == 0 ? 0 : word) | (static_cast<Board::Word>(cell) << bit);
}

/// Packs the run at the start of `text`: cells written 0 or 1, each followed by `gap`, which has
/// at most two bytes. Stops when `words` is full, and returns the number of cells. Only words that
/// get a cell are meaningful; their bits past the last cell are zero.
std::size_t pack_run(std::string_view text, std::string_view gap, std::span<Board::Word> words);

namespace plain {
/// The same, a cell at a time, after `count` cells that are already packed.
std::size_t pack_run(std::string_view text, std::string_view gap, std::span<Board::Word> words,
                     std::size_t count = 0);
}  // namespace plain

}  // namespace chessboard::io
