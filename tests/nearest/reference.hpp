#pragma once

#include <cstdint>
#include <utility>

#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::tests {

/// The fewest wrong cells, then the fewest swaps. It shares no code with the library's search: it
/// reads cell by cell, and pairs lines off where the library selects them.
/// One axis must have few enough free lines to try each subset of them.
std::pair<std::uint64_t, std::uint64_t> reference_nearest(const Board& board, const Rules& rules);

}  // namespace chessboard::tests
