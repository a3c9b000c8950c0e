#pragma once

// The rules of the game, word for word: which swaps are allowed and what the goal is.

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/reference/tracks.hpp"

namespace chessboard::properties {

/// Says which swaps the rules allow on boards of one shape. The rules must fit the shape.
class Referee {
 public:
  Referee(Shape shape, const Rules& rules) : tracks_(tracks_of(shape, rules)) {}
  explicit Referee(const Puzzle& puzzle) : Referee(shape_of(puzzle.board), puzzle.rules) {}

  [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
  [[nodiscard]] bool swaps_cells() const { return tracks_[0].places == Places::cells; }
  /// Whether a place may swap with some others that move, and not with all.
  [[nodiscard]] bool has_distances() const {
    return !std::ranges::all_of(tracks_, &Track::swaps_any_two);
  }
  /// Requires that lines swap.
  [[nodiscard]] const Track& along(Axis axis) const {
    return tracks_.at(axis == Axis::rows ? 0 : 1);
  }

  [[nodiscard]] bool allows(const Move& move) const;
  [[nodiscard]] std::vector<Move> allowed_swaps() const;

 private:
  std::vector<Track> tracks_;
};

/// The target, or both chessboards.
std::vector<Board> goals(Shape shape, const Rules& rules);
/// The target, or else a board on which neighbours differ.
bool is_goal(const Board& board, const Rules& rules);
/// The cells that differ from the nearer chessboard.
std::uint64_t wrong_cells(const Board& board);

Board swapped(Board board, const Move& move);
/// The board after the moves; nothing if one of them is not allowed.
std::optional<Board> played(Board board, const Rules& rules, std::span<const Move> moves);

}  // namespace chessboard::properties
