#include "proofs/model/invariant.hpp"

#include <array>
#include <vector>

#include "proofs/model/model.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/generators/tamper.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"

namespace chessboard::properties::laws {
namespace {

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
  if (!model::accepts(board, rules, claim)) {
    return broken("the proved check refuses \"", claim, '"');
  }
  SeededChoices choices = choices_for(puzzle);
  for (int left = 8; left > 0; --left) {
    const Answer forged = tampered(choices, puzzle, claim);
    if (!find_flaw(board, rules, forged) && !model::accepts(board, rules, forged)) {
      return broken("the checker accepts \"", forged, "\", and the proved check does not");
    }
  }
  return compare(interval(solver, puzzle), "a claim that the proved check accepts",
                 exactly(swaps_in(claim)));
}

constexpr std::array model_list{
    Invariant{
        .name = "coq-model",
        .statement = "The answer is that of the solver which is proved in Coq, and the checker "
                     "accepts no claim that this solver contradicts. On a graph, the check which "
                     "is proved in Coq accepts every claim that the checker does.",
        .range = {.max_side = max_short_side},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              if (traits_of(puzzle).graph) {
                return follows_the_proved_check(solver, puzzle);
              }
              const Count proved = model::count_swaps(puzzle.board, puzzle.rules);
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
              return together(outcomes);
            },
    },
};

}  // namespace

const Invariant& coq_model() { return model_list[0]; }

}  // namespace chessboard::properties::laws
