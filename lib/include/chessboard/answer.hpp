#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include <chessboard/board.hpp>

namespace chessboard {

/// A number for each line of an axis, or for each cell, row by row. It differs by at most 1 between
/// two places that may swap. So a goal takes at least its sum over the board's ones, less its sum
/// over the goal's. For lines, the ones are those of their first cells.
using Potential = std::vector<std::int32_t>;

/// One potential for each goal: the target, or else the chessboards that start with 0 and with 1.
/// They are given for an axis with listed pairs and for adjacent cells, and are otherwise empty.
struct Potentials {
  std::vector<Potential> rows{};
  std::vector<Potential> columns{};
  std::vector<Potential> cells{};
  bool operator==(const Potentials&) const = default;
};

/// A shortest list of moves to the goal.
struct Solution {
  std::vector<Move> moves;
  /// Why no list is shorter, where no formula says so.
  Potentials potentials{};
  bool operator==(const Solution&) const = default;
};

/// Four corners with an odd number of zeros. Line swaps keep them the corners of a rectangle, and
/// a chessboard has no such rectangle.
struct OddRectangle {
  static constexpr std::string_view invariant = "two-patterns";
  std::size_t top = 0;
  std::size_t left = 0;
  std::size_t bottom = 0;
  std::size_t right = 0;
  bool operator==(const OddRectangle&) const = default;
};

/// A row or column with too many or too few ones to alternate. Line swaps only reorder its cells.
struct UnbalancedLine {
  static constexpr std::string_view invariant = "balance";
  Axis axis = Axis::rows;
  std::size_t index = 0;
  std::uint64_t ones = 0;
  bool operator==(const UnbalancedLine&) const = default;
};

/// Lines `first` to `last`, both included, that no allowed swap enters or leaves: one line that
/// cannot move, the whole axis, or the lines between two pins when only neighbours swap.
struct Stretch {
  std::size_t first = 0;
  std::size_t last = 0;
  bool operator==(const Stretch&) const = default;
};

/// The constraints on the lines of `axis` rule out both alternating strings. Read the first cell of
/// each line: over `conflicts[v]` they hold another number of ones than the string that starts
/// with v.
struct PinnedLines {
  static constexpr std::string_view invariant = "pinned-lines";
  Axis axis = Axis::rows;
  std::array<Stretch, 2> conflicts{};
  /// Under listed pairs, lines that swap only among themselves need not stand side by side. If
  /// `parts[v]` names any, they take the place of `conflicts[v]`.
  std::array<std::vector<std::size_t>, 2> parts{};
  bool operator==(const PinnedLines&) const = default;
};

/// The board holds `ones` ones and no goal does. `goal_ones` is the closest that a goal comes.
struct UnequalCounts {
  static constexpr std::string_view invariant = "cell-count";
  std::uint64_t ones = 0;
  std::uint64_t goal_ones = 0;
  bool operator==(const UnequalCounts&) const = default;
};

/// Why no moves reach the goal, in a form that can be checked by eye.
using Obstruction = std::variant<OddRectangle, UnbalancedLine, PinnedLines, UnequalCounts>;

using Answer = std::variant<Solution, Obstruction>;

/// The name of the invariant that the board breaks.
inline std::string_view broken_invariant(const Obstruction& obstruction) {
  return std::visit([](const auto& kind) { return kind.invariant; }, obstruction);
}

/// The closest to a chessboard that a search came.
struct Nearest {
  std::vector<Move> moves;
  /// After the moves, how many cells differ from the nearer of the two chessboards.
  std::uint64_t wrong_cells = 0;
  /// No allowed moves leave fewer than this.
  std::uint64_t wrong_cells_at_least = 0;
  /// Both `wrong_cells` and, for that count, the number of moves are known to be least.
  bool exact = false;
  bool operator==(const Nearest&) const = default;
};

}  // namespace chessboard
