#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <chessboard/board.hpp>

namespace chessboard::io {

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
