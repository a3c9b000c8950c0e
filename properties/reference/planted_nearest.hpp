#pragma once

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

/// What is known of the nearest answer, at any size, if the board is a solvable one with cells
/// flipped. A vote among the lines recovers that board, and its swaps leave just the flipped cells
/// wrong. That is the best there is if they make up under a quarter of every row and column.
Interval planted_nearest(const Board& board, const Rules& rules);

}  // namespace chessboard::properties
