// Why the answer is the least. `zero`, `verdict-kept`, `one-step` and `descent` together force it
// to be `minimal`.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "properties/core/rule_table.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {
namespace {

Count answer_after(const Solver& solver, const Puzzle& puzzle, const Move& move) {
  return solver.count(swapped(puzzle.board, move), puzzle.rules);
}

/// The form of "after every allowed swap, `holds(answer)`".
template <class Relation>
Outcome across_swaps(const Solver& solver, const Puzzle& puzzle, const Count& before,
                     Relation holds) {
  const std::vector<Move> swaps = some_swaps(puzzle);
  for (const Move& move : swaps) {
    if (const Count after = answer_after(solver, puzzle, move); !holds(after)) {
      return broken("it answers ", to_text(before), ", and ", to_text(after), " after swapping ",
                    move);
    }
  }
  return swaps.empty() ? vacuous() : held();
}

/// Half the places where a balanced line differs from an alternating one with as many ones.
/// Nothing if they do not come in pairs, or if a swap mends more than one pair.
Count pairs_out_of_place(const Line& line, Choices& choices) {
  Line after = line;
  const std::size_t a = choices.below(line.size());
  std::swap(after[a], after[choices.below(line.size())]);
  Count least;
  for (const char start : {'0', '1'}) {
    const Line goal = alternating(start, line.size());
    if (ones_in(goal) == ones_in(line)) {
      const std::size_t wrong = differences(line, goal);
      if (wrong % 2 != 0 || differences(after, goal) + 2 < wrong) {
        return std::nullopt;
      }
      least = fewer(least, wrong / 2);
    }
  }
  return least;
}

/// The answer for the first column or the first row as a board of its own.
Count axis_alone(const Solver& solver, const Puzzle& puzzle, Axis axis) {
  const Board& board = puzzle.board;
  Rules rules = puzzle.rules;
  // The one line across keeps a pin and an empty list, so that the family stays the same.
  for_each_rule_of<Pins>(rules, [&](const auto& rule, Pins& pins) {
    if (rule.axis != axis) {
      std::ranges::fill(pins, 0);
    }
  });
  for_each_rule_of<Pairs>(rules, [&](const auto& rule, Pairs& pairs) {
    if (rule.axis != axis && pairs) {
      pairs->clear();
    }
  });
  const Shape shape = axis == Axis::rows ? Shape{board.rows(), 1} : Shape{1, board.columns()};
  return solver.count(board_of(shape, [&](std::size_t r, std::size_t c) { return board.at(r, c); }),
                      rules);
}

bool has_few_swaps(const Puzzle& puzzle) {
  return traits_of(puzzle).cells ? cells_in(puzzle.board) <= 200 : !is_long(shape_of(puzzle.board));
}

constexpr std::array step_list{
    Invariant{
        .name = "zero",
        .statement = "The answer is 0 on the goal and nowhere else.",
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count swaps = answer(solver, puzzle);
              const bool goal = is_goal(puzzle.board, puzzle.rules);
              return (swaps == 0U) == goal ? held()
                                           : broken("it answers ", to_text(swaps),
                                                    goal ? " on" : " off", " the goal");
            },
    },
    Invariant{
        .name = "parity",
        .statement = "A line can only become an alternating string with as many ones. The two "
                     "differ in an even number of places, and a swap mends at most two.",
        .under = {.cells = no},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count swaps = answer(solver, puzzle);
              if (!swaps || !is_balanced(puzzle.board)) {
                return vacuous();
              }
              SeededChoices choices = choices_for(puzzle);
              const Count rows = pairs_out_of_place(first_cells(puzzle.board, Axis::rows), choices);
              const Count columns =
                  pairs_out_of_place(first_cells(puzzle.board, Axis::columns), choices);
              if (!rows || !columns) {
                return broken("the places where the two strings differ do not come in pairs");
              }
              return *swaps >= *rows + *columns
                         ? held()
                         : broken("it answers ", *swaps, ", but ", 2 * (*rows + *columns),
                                  " lines are out of place");
            },
    },
    Invariant{
        .name = "axes-add",
        .statement = "On a solvable board the answer is the answer for the first column alone plus "
                     "the answer for the first row alone.",
        .under = {.cells = no},
        .suits = [](const Solver& solver) { return fits(solver.range, {1, 2}); },
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count swaps = answer(solver, puzzle);
              if (!swaps) {
                return vacuous();
              }
              const Count rows = axis_alone(solver, puzzle, Axis::rows);
              const Count columns = axis_alone(solver, puzzle, Axis::columns);
              return rows && columns && *rows + *columns == swaps
                         ? held()
                         : broken("it answers ", *swaps, ", but ", to_text(rows),
                                  " for the first column and ", to_text(columns),
                                  " for the first row");
            },
    },
    Invariant{
        .name = "verdict-kept",
        .statement = "An allowed swap never changes whether a board is solvable.",
        .most_fuzzed_cells = 1024,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count before = answer(solver, puzzle);
              return across_swaps(solver, puzzle, before, [&](const Count& after) {
                return before.has_value() == after.has_value();
              });
            },
    },
    Invariant{
        .name = "one-step",
        .statement = "An allowed swap changes the answer by at most 1.",
        .most_fuzzed_cells = 1024,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count before = answer(solver, puzzle);
              if (!before) {
                return vacuous();
              }
              // A swap can be undone, so the bound holds both ways.
              return across_swaps(solver, puzzle, before, [&](const Count& after) {
                return !after || (*after <= *before + 1 && *before <= *after + 1);
              });
            },
    },
    Invariant{
        .name = "descent",
        .statement = "If the answer is positive, some allowed swap lowers it by 1.",
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count before = answer(solver, puzzle);
              if (before.value_or(0) == 0) {
                return vacuous();
              }
              const auto lowers = [&](const Move& move) {
                return answer_after(solver, puzzle, move) == *before - 1;
              };
              const std::optional<Move> best = plain_first_swap(puzzle.board, puzzle.rules);
              if (best && lowers(*best)) {
                return held();
              }
              // A right answer falls along any shortest path, so there is no need to try every
              // swap.
              if (!has_few_swaps(puzzle)) {
                return best ? broken("it answers ", *before, ", and swapping ", *best,
                                     ", which starts a shortest path, does not lower that by 1")
                            : broken("it answers ", *before, ", and no swap brings a goal nearer");
              }
              return std::ranges::any_of(Referee(puzzle).allowed_swaps(), lowers)
                         ? held()
                         : broken("it answers ", *before, ", and no swap lowers that by 1");
            },
    },
};

}  // namespace

std::span<const Invariant> of_steps() { return step_list; }

}  // namespace chessboard::properties::laws
