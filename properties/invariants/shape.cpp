// What a board must look like, given the solver's verdict on it.

#include <algorithm>
#include <array>
#include <vector>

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

// Two lines span an odd rectangle exactly when they agree in one place and differ in another.
bool has_odd_rectangle(const Board& board) {
  const Axis axis = board.rows() <= board.columns() ? Axis::rows : Axis::columns;
  std::vector<Line> earlier;
  for (std::size_t index = 0; index < board.lines(axis); ++index) {
    const Line line = line_of(board, axis, index);
    const Line other = inverse(line);
    if (std::ranges::any_of(earlier,
                            [&](const Line& one) { return one != line && one != other; })) {
      return true;
    }
    earlier.push_back(line);
  }
  return false;
}

/// The form of "on a solvable board, `holds`".
Outcome if_solvable(const Count& swaps, bool holds, const char* otherwise) {
  if (!swaps) {
    return vacuous();
  }
  return holds ? held() : broken("it answers ", *swaps, ", but ", otherwise);
}

/// Whether the solver gives an obstruction of this kind, and if so whether it is there.
template <class Kind>
std::optional<bool> shows(const Solver& solver, const Puzzle& puzzle) {
  const std::optional<Answer> claim = claim_of(solver, puzzle);
  if (!claim || std::get_if<Kind>(std::get_if<Obstruction>(&*claim)) == nullptr) {
    return std::nullopt;
  }
  return is_true(puzzle.board, puzzle.rules, *claim);
}

constexpr std::array shape_list{
    Invariant{
        .name = "two-patterns",
        .statement = "On a solvable board each row is the first row or its inverse, and likewise "
                     "each column.",
        .under = {.cells = no},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              return if_solvable(answer(solver, puzzle), two_patterns_on(puzzle.board),
                                 "a line is neither the first nor its inverse");
            },
    },
    Invariant{
        .name = "even-rectangles",
        .statement = "A board has two inverse patterns exactly when no rectangle has an odd number "
                     "of zeros at its corners.",
        .under = {.cells = no, .constrained = no},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const bool odd = has_odd_rectangle(puzzle.board);
              if (odd == two_patterns_on(puzzle.board)) {
                return broken("the patterns and the rectangles disagree");
              }
              if (const Count swaps = answer(solver, puzzle); swaps && odd) {
                return broken("it answers ", *swaps, " on a board with an odd rectangle");
              }
              return shows<OddRectangle>(solver, puzzle).value_or(true)
                         ? held()
                         : broken("the rectangle that it shows is not odd");
            },
    },
    Invariant{
        .name = "balance",
        .statement = "On a solvable board the first row and the first column each hold as many "
                     "zeros as ones, give or take one if the length is odd.",
        .under = {.cells = no},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              return if_solvable(answer(solver, puzzle), is_balanced(puzzle.board),
                                 "the first row or column is unbalanced");
            },
    },
    Invariant{
        .name = "solvable",
        .statement = "A balanced board of two inverse patterns can always be solved.",
        .under = {.cells = no, .constrained = no},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              if (!is_balanced(puzzle.board) || !two_patterns_on(puzzle.board)) {
                return vacuous();
              }
              return answer(solver, puzzle)
                         ? held()
                         : broken("it answers -1 on a balanced board of two patterns");
            },
    },
    Invariant{
        .name = "pinned-lines",
        .statement =
            "On a solvable board each axis has an alternating string that matches every line that "
            "cannot move, and has as many ones in each set of lines that swap only among "
            "themselves.",
        .under = {.cells = no, .constrained = yes},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              if (const std::optional<bool> is_there = shows<PinnedLines>(solver, puzzle)) {
                return *is_there ? held()
                                 : broken("its obstruction does not rule out both strings");
              }
              const auto fits_a_string = [&](const Track& track) {
                return some_goal_fits(track, puzzle.board, puzzle.rules);
              };
              return if_solvable(answer(solver, puzzle),
                                 std::ranges::all_of(Referee(puzzle).tracks(), fits_a_string),
                                 "the constraints rule out both strings");
            },
    },
};

}  // namespace

std::span<const Invariant> of_shape() { return shape_list; }

}  // namespace chessboard::properties::laws
