#pragma once

// The rules as the references see them. They have their own reading, and share none of the
// library's. A track is a row of places, and the swaps between them.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {

/// The lines of an axis, each known by its first cell, or all the cells row by row.
enum class Places : std::uint8_t { rows, columns, cells };

struct Track {
  struct AnyTwo {};
  struct Neighbours {};
  /// In order, each once and with its lower place first. None ends at a pin.
  using Graph = std::vector<LinePair>;

  Places places;
  Shape shape;
  std::variant<AnyTwo, Neighbours, Graph> swaps;
  /// Empty if nothing is. On an axis that does not swap, every line is.
  std::vector<bool> pinned{};

  [[nodiscard]] std::size_t size() const {
    return (places == Places::columns ? 1 : shape.rows) *
           (places == Places::rows ? 1 : shape.columns);
  }
  [[nodiscard]] const Graph* graph() const { return std::get_if<Graph>(&swaps); }
  [[nodiscard]] bool swaps_any_two() const { return std::holds_alternative<AnyTwo>(swaps); }
  [[nodiscard]] bool may_move(std::size_t place) const {
    return place < size() && (pinned.empty() || !pinned[place]);
  }
  [[nodiscard]] bool allows(std::size_t a, std::size_t b) const;
  /// Every pair that it allows.
  [[nodiscard]] Graph edges() const;
  /// The sets of places that swap only among themselves, each in order.
  [[nodiscard]] std::vector<std::vector<std::size_t>> parts() const;

  [[nodiscard]] Move swap_of(std::size_t a, std::size_t b) const;
  /// What stands at its places.
  [[nodiscard]] Line line_on(const Board& board) const;
  /// What must come to stand there: the target, or else either of two strings.
  [[nodiscard]] std::vector<Line> goal_lines(const std::optional<Board>& target) const;
  /// Where a solution keeps its potentials for it.
  [[nodiscard]] std::vector<Potential> Potentials::* potentials() const;
};

/// The rows and then the columns, or else the cells. The rules must fit the shape.
std::vector<Track> tracks_of(Shape shape, const Rules& rules);

/// The sum of the potential over the ones of `line`, less that over the ones of `goal`. Nothing if
/// it is no potential: it has another length, or is too steep across an edge.
std::optional<std::int64_t> fall_of(const Track::Graph& edges, const Potential& potential,
                                    const Line& line, const Line& goal);

}  // namespace chessboard::properties
