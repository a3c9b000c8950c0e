#pragma once

// A second solver, for boards too large for the oracle. It has no words, masks or formulas: it
// compares strings, and counts swaps by making them.

#include "properties/core/puzzle.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {

Count plain_count(const Board& board, const Rules& rules);

/// The swaps of lines of `axis` that turn the string of their first cells into `goal`.
Count plain_swaps_to(Line line, const Line& goal, const Rules& rules, Axis axis);

/// The fewer of two counts, where nothing is worse than any number.
Count fewer(const Count& a, const Count& b);

}  // namespace chessboard::properties
