#pragma once

// The fewest moves in any puzzle on a board, found by Boost.Graph's breadth-first search. It knows
// the moves and the goal, and nothing else, so it can judge a solver that is clever.

#include <cstddef>
#include <functional>
#include <vector>

namespace chessboard::oracle {

using Cells = std::vector<std::vector<int>>;

/// `moves` gives the boards that are one move from a board. The result is -1 if no goal can be
/// reached. Throws std::length_error if that takes more than `most_boards` to tell.
int fewest_moves(const Cells& start, const std::function<std::vector<Cells>(const Cells&)>& moves,
                 const std::function<bool(const Cells&)>& is_goal,
                 std::size_t most_boards = 1'000'000);

}  // namespace chessboard::oracle
