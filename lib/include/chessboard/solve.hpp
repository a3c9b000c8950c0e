#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard {

/// The longest list of moves that `solve` builds. Swaps of neighbours can number billions.
inline constexpr std::uint64_t max_listed_moves = 10'000'000;

/// Thrown in place of a longer list.
struct TooManyMoves : std::length_error {
  explicit TooManyMoves(std::uint64_t count)
      : std::length_error("the answer is " + std::to_string(count) +
                          " swaps, too many to list (the limit is " +
                          std::to_string(max_listed_moves) + ")"),
        swaps(count) {}
  std::uint64_t swaps;
};

/// The fewest swaps that reach the goal, or nothing if none do. It builds no list.
/// O(mn), except for listed pairs and adjacent cells, which take a minimum-cost flow.
std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules = {});

/// The swaps themselves, or the obstruction. That adds O(moves).
/// Throws TooManyMoves if there are more than `max_listed_moves`.
Answer solve(const Board& board, const Rules& rules = {});

/// Called after each few milliseconds of a flow, with roughly how much of it is done, from 0 to 1.
/// To end the flow, throw.
using Progress = std::function<void(double done)>;

// The same two, for a caller who wants to watch a long flow, or to end it.
std::optional<std::uint64_t> count_swaps_with_progress(const Board& board, const Rules& rules,
                                                       const Progress& progress);
Answer solve_with_progress(const Board& board, const Rules& rules, const Progress& progress);

}  // namespace chessboard
