#pragma once

// The rules of the game, word for word: which swaps are allowed and what the goal is.

#include <cstddef>
#include <optional>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

bool may_move(const Rules& rules, Axis axis, std::size_t line);
bool is_allowed(const Board& board, const Rules& rules, const Move& move);
std::vector<Move> allowed_swaps(const Board& board, const Rules& rules);

/// The target, or both chessboards.
std::vector<Board> goals(Shape shape, const Rules& rules);
/// The target, or else a board on which neighbours differ.
bool is_goal(const Board& board, const Rules& rules);
/// The cells that differ from the nearer chessboard.
std::uint64_t wrong_cells(const Board& board);

Board swapped(Board board, const Move& move);
/// The board after the moves; nothing if one of them is not allowed.
std::optional<Board> played(Board board, const Rules& rules, const std::vector<Move>& moves);

}  // namespace chessboard::properties
