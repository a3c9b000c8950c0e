#pragma once

// The checker reads cells one at a time and includes nothing from solver/, transport/ or vector/:
// a fault in the solver cannot hide itself here. It trusts no index in a claim.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <chessboard/check.hpp>

namespace chessboard::checker {

Flaw check_obstruction(const Board& board, const Rules& rules, const Obstruction& claim);

/// Plays the moves, and counts the cells that then differ from the (nearer) goal.
struct Replay {
  Flaw flaw;
  std::uint64_t wrong_cells = 0;
};
Replay replay(const Board& board, const Rules& rules, const std::vector<Move>& moves);

/// No list of moves that reaches the goal is shorter, unless there is a flaw in the potentials.
struct Bound {
  Flaw flaw{};
  std::int64_t swaps = 0;
};
/// Requires that some list reaches the goal.
Bound swaps_at_least(const Board& board, const Rules& rules, const Potentials& potentials);
/// For an axis with listed pairs, and for adjacent cells.
Bound bound_from_potentials(const Board& board, const Rules& rules, Axis axis,
                            const std::vector<Potential>& potentials);
Bound bound_from_potentials(const Board& board, const Rules& rules,
                            const std::vector<Potential>& potentials);

/// The first cell of a line.
inline bool first_cell(const Board& board, Axis axis, std::size_t line) {
  return axis == Axis::rows ? board.at(line, 0) : board.at(0, line);
}

/// Place `index` of the alternating string that begins with `start`.
inline bool alternating(bool start, std::size_t index) { return index % 2 == 0 ? start : !start; }

/// A cell of the target, or else of the chessboard with this top left corner.
inline bool goal_cell(const Rules& rules, bool corner, std::size_t row, std::size_t column) {
  return rules.target ? rules.target->at(row, column) : alternating(corner, row + column);
}

/// How many of the board's cells satisfy `holds(row, column)`.
template <class Predicate>
std::uint64_t count_cells(const Board& board, Predicate holds) {
  std::uint64_t count = 0;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      count += holds(row, column) ? 1U : 0U;
    }
  }
  return count;
}

/// For each line of an axis, whether the rules keep it where it is.
inline std::vector<bool> fixed_lines(const Board& board, const Rules& rules, Axis axis) {
  std::vector<bool> fixed(board.lines(axis), !rules.swaps_lines_of(axis));
  for (const std::size_t pin : rules.pins(axis)) {
    fixed[pin] = true;
  }
  return fixed;
}

}  // namespace chessboard::checker
