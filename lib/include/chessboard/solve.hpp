#pragma once

#include <cstdint>
#include <optional>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard {

/// The longest list of moves that `solve` builds. Swaps of neighbours can number billions.
inline constexpr std::uint64_t max_listed_moves = 10'000'000;

/// The fewest swaps that reach the goal, or nothing if none do. It builds no list.
/// O(mn), except for listed pairs and adjacent cells, which take a minimum-cost flow.
std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules = {});

/// The swaps themselves, or the obstruction. That adds O(moves).
/// Throws std::length_error, with the count, if there are more than `max_listed_moves`.
Answer solve(const Board& board, const Rules& rules = {});

}  // namespace chessboard
