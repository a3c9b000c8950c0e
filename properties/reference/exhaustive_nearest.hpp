#pragma once

// The nearest answer by trying everything on one axis. It shares no code with the library's search:
// it reads cell by cell, adds one swap at a time, and pairs lines off where the library selects
// them. A property holds it to the oracle.

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

/// The outcomes that it would try on the cheaper axis, times the board's rows plus columns.
double exhaustive_work(Shape shape, const Rules& rules);

/// Enough for 26 x 26, or for 20 x 200 on a graph, which takes seconds at worst.
inline constexpr double max_exhaustive_work = 1U << 30U;

Nearness exhaustive_nearest(const Board& board, const Rules& rules);

}  // namespace chessboard::properties
