#pragma once

// The rules of the game, word for word: which swaps are allowed and what the goal is.

#include <cstddef>
#include <optional>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// Says which swaps the rules allow on boards of one shape. The rules must fit the shape.
class Referee {
 public:
  Referee(Shape shape, const Rules& rules);
  explicit Referee(const Puzzle& puzzle) : Referee(shape_of(puzzle.board), puzzle.rules) {}

  /// Whether the line is on the board, on an axis that swaps, and not pinned.
  [[nodiscard]] bool may_move(Axis axis, std::size_t line) const {
    const std::vector<bool>& movable = axis == Axis::rows ? rows_ : columns_;
    return line < movable.size() && movable[line];
  }
  [[nodiscard]] bool allows(const Move& move) const;
  [[nodiscard]] std::vector<Move> allowed_swaps() const;

 private:
  bool cells_;
  bool adjacent_;
  std::vector<bool> rows_;
  std::vector<bool> columns_;
};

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
