#pragma once

#include "vector/rows.hpp"

namespace chessboard::vector {

inline constexpr int declined = -2;

/// The classic answer straight from the cells, with no allocation. It declines a side over 64 and
/// anything that is not a board: the general path answers the one and says what is wrong with the
/// other.
using SmallBoardSolver = int (*)(const Cells& cells);

/// The one for this processor. Keep it: choosing takes a fifth as long as solving a 4 x 4 board.
SmallBoardSolver small_board_solver();

}  // namespace chessboard::vector
