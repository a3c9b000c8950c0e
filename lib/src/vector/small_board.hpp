#pragma once

#include <vector>

namespace chessboard::vector {

inline constexpr int declined = -2;

/// The classic answer straight from the cells, with no allocation. It declines a side over 64 and
/// anything that is not a board: the plain path answers the one and says what is wrong with the
/// other.
int solve_small_board(const std::vector<std::vector<int>>& cells);

}  // namespace chessboard::vector
