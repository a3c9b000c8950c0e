#pragma once

#include <vector>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/check.hpp>
#include <chessboard/nearest.hpp>
#include <chessboard/rules.hpp>
#include <chessboard/solve.hpp>

namespace chessboard {

// Both throw std::invalid_argument on an empty or ragged board, a cell other than 0 and 1, or sizes
// that differ, and std::overflow_error if the answer does not fit an int.

/// The fewest swaps of two rows or two columns that give a chessboard, or -1.
int moves_to_chessboard(const std::vector<std::vector<int>>& board);

/// The fewest swaps of two cells that turn `from` into `to`, or -1.
int min_swaps(const std::vector<std::vector<int>>& from, const std::vector<std::vector<int>>& to);

}  // namespace chessboard
