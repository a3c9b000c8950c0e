#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <chessboard/board.hpp>

namespace chessboard {

/// What may be swapped: any two rows or columns, rows only, columns only, or any two cells.
enum class Moves : std::uint8_t { lines, rows, columns, cells };

/// Two places on one axis, in either order.
struct LinePair {
  std::size_t a = 0;
  std::size_t b = 0;
  bool operator==(const LinePair&) const = default;
};

/// The only places whose lines may swap. An empty list allows no swap; no list allows any.
using Pairs = std::optional<std::vector<LinePair>>;

/// Some rules have no formula, and are solved on a graph: listed pairs, adjacent cells, and the
/// nearest chessboard by adjacent lines. The graph has at most so many lines, or cells.
inline constexpr std::size_t max_graph_places = std::size_t{1} << 20U;

/// Which swaps are allowed, and what they must reach. The default is the classic puzzle.
struct Rules {
  Moves moves = Moves::lines;
  /// Only neighbours may swap: lines side by side, or cells that share a side.
  bool adjacent = false;
  /// Lines that never move, in any order.
  std::vector<std::size_t> pinned_rows{};
  std::vector<std::size_t> pinned_columns{};
  /// The goal of cell swaps. Without it the goal is either chessboard.
  std::optional<Board> target{};
  Pairs row_pairs{};
  Pairs column_pairs{};

  [[nodiscard]] bool swaps_lines_of(Axis axis) const {
    return moves == Moves::lines || moves == (axis == Axis::rows ? Moves::rows : Moves::columns);
  }
  [[nodiscard]] const std::vector<std::size_t>& pins(Axis axis) const {
    return axis == Axis::rows ? pinned_rows : pinned_columns;
  }
  [[nodiscard]] const Pairs& pairs(Axis axis) const {
    return axis == Axis::rows ? row_pairs : column_pairs;
  }
  bool operator==(const Rules&) const = default;
};

/// Throws std::invalid_argument, with the reason, if the rules contradict each other or do not fit
/// the board. Every function that takes a board and rules starts with this.
void validate(const Board& board, const Rules& rules);
/// The part of that which needs no board. The nearest chessboard also rules out cell swaps.
void refuse_conflicts(const Rules& rules, bool for_nearest);

}  // namespace chessboard
