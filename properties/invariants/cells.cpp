// Swaps of single cells.

#include <algorithm>
#include <array>

#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {
namespace {

/// The cells that differ from the nearest goal with as many ones, if there is such a goal.
Count differing_cells(const Puzzle& puzzle) {
  Count fewest;
  for (const Board& goal : goals(shape_of(puzzle.board), puzzle.rules)) {
    if (ones_in(goal) == ones_in(puzzle.board)) {
      fewest = fewer(fewest, differences(puzzle.board, goal));
    }
  }
  return fewest;
}

Outcome is_a_metric(const Solver& solver, const Puzzle& puzzle, std::uint64_t swaps) {
  const auto distance = [&](const Board& from, const Board& to) {
    return solver.count(from, {.moves = Moves::cells, .target = to});
  };
  const Board& board = puzzle.board;
  const Board& target = *puzzle.rules.target;
  SeededChoices choices = choices_for(puzzle);
  const Board via = shuffled_cells(choices, board);
  const Count first_leg = distance(board, via);
  const Count second_leg = distance(via, target);
  if (const Count stay = distance(board, board); stay != 0U) {
    return broken("it answers ", to_text(stay), " from the board to itself");
  }
  if (const Count back = distance(target, board); back != swaps) {
    return broken("it answers ", swaps, ", and ", to_text(back), " for the way back");
  }
  return first_leg && second_leg && swaps <= *first_leg + *second_leg
             ? held()
             : broken("it answers ", swaps, ", but ", to_text(first_leg), " and then ",
                      to_text(second_leg), " by way of this ", via);
}

constexpr std::array cell_list{
    Invariant{
        .name = "cell-count",
        .statement = "Cell swaps reach a goal exactly when it has as many ones as the board.",
        .under = {.cells = yes},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const bool equal = differing_cells(puzzle).has_value();
              const Count swaps = answer(solver, puzzle);
              return swaps.has_value() == equal
                         ? held()
                         : broken("it answers ", to_text(swaps), ", but the counts of ones ",
                                  equal ? "agree" : "differ");
            },
    },
    Invariant{
        .name = "cell-distance",
        .statement = "The fewest cell swaps are half the cells that differ from the goal. That "
                     "distance is the same both ways, and no detour shortens it.",
        .under = {.cells = yes, .constrained = no},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count differing = differing_cells(puzzle);
              if (!differing) {
                return vacuous();
              }
              const Count swaps = answer(solver, puzzle);
              if (!swaps || 2 * *swaps != *differing) {
                return broken("it answers ", to_text(swaps), ", and ", *differing, " cells differ");
              }
              return puzzle.rules.target ? is_a_metric(solver, puzzle, *swaps) : held();
            },
    },
};

}  // namespace

std::span<const Invariant> of_cells() { return cell_list; }

}  // namespace chessboard::properties::laws
