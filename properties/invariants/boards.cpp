#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_checker.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {
namespace {

bool two_patterns_on(const Board& board) {
  return has_two_patterns(board, Axis::rows) && has_two_patterns(board, Axis::columns);
}

bool balance_on(const Board& board) {
  return is_balanced(first_cells(board, Axis::rows)) &&
         is_balanced(first_cells(board, Axis::columns));
}

// Two rows span an odd rectangle exactly when they agree in one column and differ in another.
bool has_odd_rectangle(const Board& board) {
  for (std::size_t bottom = 1; bottom < board.rows(); ++bottom) {
    const Line lower = line_of(board, Axis::rows, bottom);
    for (std::size_t top = 0; top < bottom; ++top) {
      const std::size_t differing = differences(line_of(board, Axis::rows, top), lower);
      if (differing != 0 && differing != board.columns()) {
        return true;
      }
    }
  }
  return false;
}

bool fits_constraints(const Line& line, const Line& goal, const Rules& rules, Axis axis) {
  int excess = 0;
  for (std::size_t place = 0; place < line.size(); ++place) {
    if (!may_move(rules, axis, place) &&
        (line[place] != goal[place] || (rules.adjacent && excess != 0))) {
      return false;
    }
    excess += line[place] - goal[place];
  }
  return excess == 0;
}

/// The form of "on a solvable board, `holds`".
template <class Predicate>
Outcome if_solvable(const Solver& solver, const Puzzle& puzzle, const char* otherwise,
                    Predicate holds) {
  const Count swaps = answer(solver, puzzle);
  if (!swaps) {
    return vacuous();
  }
  return holds(puzzle.board) ? held()
                             : broken("it answers " + to_text(swaps) + ", but " + otherwise);
}

}  // namespace

Outcome two_patterns(const Solver& solver, const Puzzle& puzzle) {
  return if_solvable(solver, puzzle, "a line is neither the first nor its inverse",
                     two_patterns_on);
}

Outcome even_rectangles(const Solver& /*solver*/, const Puzzle& puzzle) {
  return two_patterns_on(puzzle.board) != has_odd_rectangle(puzzle.board)
             ? held()
             : broken("the patterns and the rectangles disagree");
}

Outcome balance(const Solver& solver, const Puzzle& puzzle) {
  return if_solvable(solver, puzzle, "the first row or column is unbalanced", balance_on);
}

Outcome solvable(const Solver& solver, const Puzzle& puzzle) {
  if (!balance_on(puzzle.board) || !two_patterns_on(puzzle.board)) {
    return vacuous();
  }
  return answer(solver, puzzle) ? held()
                                : broken("it answers -1 on a balanced board of two patterns");
}

Outcome parity(const Solver& solver, const Puzzle& puzzle) {
  const Count swaps = answer(solver, puzzle);
  if (!swaps || !balance_on(puzzle.board)) {
    return vacuous();
  }
  SeededChoices choices = choices_for(puzzle);
  std::uint64_t needed = 0;
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    const Line line = first_cells(puzzle.board, axis);
    Line after = line;
    const std::size_t a = choices.below(line.size());
    std::swap(after[a], after[choices.below(line.size())]);
    Count least;
    for (const char start : {'0', '1'}) {
      const Line goal = alternating(start, line.size());
      if (ones_in(goal) == ones_in(line)) {
        const std::size_t wrong = differences(line, goal);
        if (wrong % 2 != 0 || differences(after, goal) + 2 < wrong) {
          return broken("the places where the two strings differ do not come in pairs");
        }
        least = fewer(least, wrong / 2);
      }
    }
    needed += least.value();
  }
  return *swaps >= needed ? held()
                          : broken("it answers " + to_text(swaps) + ", but " +
                                   std::to_string(2 * needed) + " lines are out of place");
}

Outcome pinned_lines(const Solver& solver, const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  if (solver.solve) {
    const Answer claim = solver.solve(puzzle.board, rules);
    if (std::get_if<PinnedLines>(std::get_if<Obstruction>(&claim)) != nullptr) {
      return is_true(puzzle.board, rules, claim)
                 ? held()
                 : broken("its obstruction does not rule out both strings");
    }
  }
  return if_solvable(
      solver, puzzle, "the constraints rule out both strings", [&](const Board& board) {
        return std::ranges::all_of(std::array{Axis::rows, Axis::columns}, [&](Axis axis) {
          const Line line = first_cells(board, axis);
          return fits_constraints(line, alternating('0', line.size()), rules, axis) ||
                 fits_constraints(line, alternating('1', line.size()), rules, axis);
        });
      });
}

Outcome cell_count(const Solver& solver, const Puzzle& puzzle) {
  const std::uint64_t ones = ones_in(puzzle.board);
  const bool equal = std::ranges::any_of(goals(shape_of(puzzle.board), puzzle.rules),
                                         [&](const Board& goal) { return ones_in(goal) == ones; });
  const Count swaps = answer(solver, puzzle);
  return swaps.has_value() == equal
             ? held()
             : broken("it answers " + to_text(swaps) + ", but the counts of ones " +
                      (equal ? "agree" : "differ"));
}

}  // namespace chessboard::properties::laws
