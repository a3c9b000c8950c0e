#pragma once

// `exhaustive_nearest` where only neighbours or listed pairs swap. On one axis it makes the swaps,
// breadth first. For the other it asks Boost.Graph's flow, where a wrong cell outweighs all swaps.

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

/// In the units of `exhaustive_work`.
double graph_nearest_work(Shape shape, const Rules& rules);
Nearness graph_nearest(const Board& board, const Rules& rules);

}  // namespace chessboard::properties
