#pragma once

#include <cstddef>

#include "properties/generators/boards.hpp"

namespace chessboard::cli {

/// A board of the class, transposed half of the time: some classes treat rows and columns
/// differently, and so do some faults.
inline Board drawn_square(properties::Choices& choices, const properties::BoardClass& kind,
                          std::size_t side) {
  const Board board = kind.make(choices, {side, side}, {});
  const auto transposed = [&](std::size_t r, std::size_t c) { return board.at(c, r); };
  return choices.coin() ? properties::board_of({side, side}, transposed) : board;
}

}  // namespace chessboard::cli
