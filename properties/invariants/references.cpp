// The answer beside that of a reference, which is a slower and simpler way to the same number.

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "properties/generators/shapes.hpp"
#include "properties/generators/tamper.hpp"
#include "properties/invariants/catalogue.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/oracle.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {
namespace {

Outcome compare(const Interval& found, std::string_view reference, const Interval& right) {
  return found.agrees_with(right)
             ? held()
             : broken("it answers ", found, ", and ", reference, " gives ", right);
}

/// The model settles any list of moves. Of an obstruction it knows only whether one can exist, so
/// on an unsolvable board it has no opinion of a particular one.
Outcome checker_follows_the_model(const Puzzle& puzzle, const Count& proved, const Answer& claim) {
  const auto* solution = std::get_if<Solution>(&claim);
  if (solution == nullptr && !proved) {
    return held();
  }
  const auto end = solution != nullptr && solution->moves.size() == proved
                       ? played(puzzle.board, puzzle.rules, solution->moves)
                       : std::nullopt;
  const bool accepted = !find_flaw(puzzle.board, puzzle.rules, claim);
  return accepted == (end && is_goal(*end, puzzle.rules))
             ? held()
             : broken("the proved solver answers ", to_text(proved), ", but the checker ",
                      accepted ? "accepts \"" : "refuses \"", claim, '"');
}

/// On a graph Coq has no solver, but a check. A claim that it accepts is the proved answer.
Outcome follows_the_proved_check(const Solver& solver, const Puzzle& puzzle) {
  const auto& [board, rules, nearest] = puzzle;
  const Answer claim = solver.solve ? solver.solve(board, rules) : solve(board, rules);
  if (!coq_accepts(board, rules, claim)) {
    return broken("the proved check refuses \"", claim, '"');
  }
  SeededChoices choices = choices_for(puzzle);
  for (int left = 8; left > 0; --left) {
    const Answer forged = tampered(choices, puzzle, claim);
    if (!find_flaw(board, rules, forged) && !coq_accepts(board, rules, forged)) {
      return broken("the checker accepts \"", forged, "\", and the proved check does not");
    }
  }
  return compare(interval(solver, puzzle), "a claim that the proved check accepts",
                 exactly(swaps_in(claim)));
}

constexpr std::array reference_list{
    Invariant{
        .name = "minimal",
        .statement = "The answer is the length of a shortest path to the goal in the graph of "
                     "boards.",
        .rules = under::all,
        .range = {.max_side = 8},
        .most_fuzzed_cells = 25,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              if (puzzle.rules.moves == Moves::cells &&
                  cells_in(puzzle.board) > (puzzle.rules.adjacent ? 12 : 9)) {
                return vacuous();  // Cell swaps reach too many boards to search.
              }
              return compare(interval(solver, puzzle), "search of the graph of boards",
                             exactly(shortest_path(puzzle.board, puzzle.rules)));
            },
    },
    Invariant{
        .name = "nearest-minimal",
        .statement = "The wrong cells, and then the swaps, are the fewest among all reachable "
                     "boards.",
        .rules = under::nearest,
        .range = {.max_side = 5},
        .most_fuzzed_cells = 12,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              return compare(interval(solver, puzzle), "search of the graph of boards",
                             exactly(nearest_reachable(puzzle.board, puzzle.rules)));
            },
    },
    Invariant{
        .name = "plain-solver",
        .statement = "The answer is that of a second solver, written plainly. On a graph it is "
                     "Boost.Graph's minimum-cost flow.",
        .rules = under::all_and_nearest,
        .draw = often_long_puzzle,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              return compare(interval(solver, puzzle), "the plain solver",
                             puzzle.nearest
                                 ? exactly(exhaustive_nearest(puzzle.board, puzzle.rules))
                                 : exactly(plain_count(puzzle.board, puzzle.rules)));
            },
    },
    Invariant{
        .name = "coq-model",
        .statement = "The answer is that of the solver which is proved in Coq, and the checker "
                     "accepts no claim that this solver contradicts. On a graph, the check which "
                     "is proved in Coq accepts every claim that the checker does.",
        .rules = under::all,
        .range = {.max_side = max_short_side},
        .suits = [](const Solver&) { return coq_model != nullptr; },
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              if (takes_a_flow(puzzle)) {
                return follows_the_proved_check(solver, puzzle);
              }
              const Count proved = coq_model(puzzle.board, puzzle.rules);
              std::vector outcomes{
                  compare(interval(solver, puzzle), "the proved solver", exactly(proved))};
              if (const std::optional<Answer> claim = claim_of(solver, puzzle)) {
                const Flaw flaw = find_flaw(puzzle.board, puzzle.rules, *claim);
                outcomes.push_back(flaw ? broken("the checker refuses \"", *claim, "\": ", *flaw)
                                        : checker_follows_the_model(puzzle, proved, *claim));
                SeededChoices choices = choices_for(puzzle);
                for (int forged = 0; forged < 4; ++forged) {
                  outcomes.push_back(
                      checker_follows_the_model(puzzle, proved, tampered(choices, puzzle, *claim)));
                }
              }
              return first_that_broke(outcomes);
            },
    },
};

}  // namespace

std::span<const Invariant> of_references() { return reference_list; }

}  // namespace chessboard::properties::laws
