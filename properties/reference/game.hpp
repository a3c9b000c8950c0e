#pragma once

// The rules of the game, word for word: which swaps are allowed and what the goal is.

#include <cstddef>
#include <optional>
#include <set>
#include <utility>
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
  /// The same as pairs of places, the lower first: of one axis, or of cells counted row by row.
  [[nodiscard]] std::vector<LinePair> edges(Axis axis) const;
  [[nodiscard]] std::vector<LinePair> cell_edges() const;
  /// The sets of lines that swap only among themselves, each in order.
  [[nodiscard]] std::vector<std::vector<std::size_t>> parts(Axis axis) const;

 private:
  using Listed = std::optional<std::set<std::pair<std::size_t, std::size_t>>>;
  [[nodiscard]] const Listed& listed(Axis axis) const {
    return axis == Axis::rows ? row_pairs_ : column_pairs_;
  }
  [[nodiscard]] std::size_t lines(Axis axis) const {
    return axis == Axis::rows ? rows_.size() : columns_.size();
  }
  [[nodiscard]] CellSwap cells_at(LinePair places) const;

  bool cells_;
  bool adjacent_;
  std::vector<bool> rows_;
  std::vector<bool> columns_;
  /// The higher place of each pair first.
  Listed row_pairs_;
  Listed column_pairs_;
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
