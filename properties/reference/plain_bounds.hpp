#pragma once

// The bounds of docs/nearest.md, cell by cell. A bound that is too high shows only on a board where
// it is nearly tight, and one that is too low never shows. Against these, both show at once.

#include <cstdint>

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

/// The best there would be if each row could have the free columns in an order of its own.
Nearness plain_imbalance_bound(const Puzzle& puzzle);

/// The fewest wrong cells if every row may be one pattern or its inverse. For at most 16 columns.
std::uint64_t plain_strip_bound(const Board& board);

/// Whether giving any rows and columns the other colour must add to these wrong cells.
bool is_thinly_spread(const Board& wrong);

}  // namespace chessboard::properties
