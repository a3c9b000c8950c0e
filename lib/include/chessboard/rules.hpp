#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <chessboard/board.hpp>

namespace chessboard {

/// What may be swapped: any two rows or columns, rows only, columns only, or any two cells.
enum class Moves : std::uint8_t { lines, rows, columns, cells };

/// Which swaps are allowed, and what they must reach. The default is the classic puzzle.
struct Rules {
  Moves moves = Moves::lines;
  /// Only neighbouring lines may swap.
  bool adjacent = false;
  /// Lines that never move, in any order.
  std::vector<std::size_t> pinned_rows{};
  std::vector<std::size_t> pinned_columns{};
  /// The goal of cell swaps. Without it the goal is either chessboard.
  std::optional<Board> target{};

  [[nodiscard]] bool swaps_lines_of(Axis axis) const {
    return moves == Moves::lines || moves == (axis == Axis::rows ? Moves::rows : Moves::columns);
  }
  [[nodiscard]] const std::vector<std::size_t>& pins(Axis axis) const {
    return axis == Axis::rows ? pinned_rows : pinned_columns;
  }
  bool operator==(const Rules&) const = default;
};

/// Throws std::invalid_argument, with the reason, if the rules contradict each other or do not fit
/// the board. Every function that takes a board and rules starts with this.
void validate(const Board& board, const Rules& rules);

}  // namespace chessboard
