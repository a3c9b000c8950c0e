#pragma once

// A second solver, for boards too large for the oracle. It has no words or masks: it compares
// strings, and counts swaps by making them. On a graph it asks Boost.Graph's minimum-cost flow.

#include <optional>

#include "properties/core/puzzle.hpp"
#include "properties/reference/tracks.hpp"

namespace chessboard::properties {

Count plain_count(const Board& board, const Rules& rules);

/// Whether it has a count. This takes no flow, so it is quick at any size.
bool plainly_solvable(const Board& board, const Rules& rules);

/// Whether one of the track's goals has as many ones as the board has, in each part.
bool some_goal_fits(const Track& track, const Board& board, const Rules& rules);

/// A swap that starts a shortest path to the goal. Nothing on the goal, or if there is no path.
std::optional<Move> plain_first_swap(const Board& board, const Rules& rules);

/// The fewer of two counts, where nothing is worse than any number.
Count fewer(const Count& a, const Count& b);

}  // namespace chessboard::properties
