#pragma once

// The rules as the checker sees them. It has its own reading, so that a fault in the solver's
// cannot hide itself here. Nothing else in this folder reads a Rules.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

#include <chessboard/rules.hpp>

namespace chessboard::checker {

struct AnyTwo {};
struct Path {};
struct Graph {
  using Edge = std::pair<std::size_t, std::size_t>;
  /// In order, each with its lower place first. None ends at a pin.
  std::vector<Edge> edges;
  /// What two other places are, as in "swaps cells that share no side".
  const char* otherwise;
};

enum class Places : std::uint8_t { rows, columns, cells };

/// The lines of an axis, each known by its first cell, or all the cells row by row.
struct Track {
  const Board* board;
  Places places;
  std::variant<AnyTwo, Path, Graph> swaps;
  /// Empty if nothing is. On an axis that does not swap, every line is.
  std::vector<bool> pinned{};
  /// Without it the goals are the two chessboards.
  const Board* target = nullptr;

  [[nodiscard]] std::size_t size() const {
    return (places == Places::columns ? 1 : board->rows()) * width();
  }
  [[nodiscard]] bool is_pinned(std::size_t place) const { return !pinned.empty() && pinned[place]; }
  [[nodiscard]] std::size_t goals() const { return target != nullptr ? 1 : 2; }
  [[nodiscard]] bool wanted(std::size_t goal, std::size_t row, std::size_t column) const {
    return target != nullptr ? target->at(row, column) : (goal + row + column) % 2 == 1;
  }

  /// Calls `visit(place, what it holds, what the goal wants there)` on each place in turn.
  template <class Visit>
  void walk(std::size_t goal, Visit visit) const {
    for (std::size_t row = 0, place = 0, end = size(); place < end; ++row) {
      for (std::size_t column = 0; column < width(); ++column) {
        visit(place++, board->at(row, column), wanted(goal, row, column));
      }
    }
  }

 private:
  [[nodiscard]] std::size_t width() const { return places == Places::rows ? 1 : board->columns(); }
};

/// The rows and then the columns, or else the cells. Both arguments must outlive them.
std::vector<Track> tracks_of(const Board& board, const Rules& rules);

inline bool swap_cells(const std::vector<Track>& tracks) {
  return tracks[0].places == Places::cells;
}
inline const Track& along(const std::vector<Track>& tracks, Axis axis) {
  return tracks[axis == Axis::rows ? 0 : 1];
}

}  // namespace chessboard::checker
