// The moves and obstructions themselves.

#include <array>

#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"

namespace chessboard::properties::laws {
namespace {

bool lists_moves(const Solver& solver) { return solver.solve || solver.nearest; }

Outcome replay_nearest(const Solver& solver, const Puzzle& puzzle) {
  const Nearest found = solver.nearest(puzzle.board, puzzle.rules);
  const auto end = played(puzzle.board, puzzle.rules, found.moves);
  return end && wrong_cells(*end) == found.wrong_cells
             ? held()
             : broken(end ? "its moves leave another count" : "one of its moves is not allowed");
}

constexpr std::array certificate_list{
    Invariant{
        .name = "replay",
        .statement = "The moves given are allowed, as many as the answer, and end where they claim "
                     "to.",
        .under = {.nearest = either},
        .compares_count_and_moves = true,
        .suits = lists_moves,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              if (puzzle.nearest) {
                return replay_nearest(solver, puzzle);
              }
              const std::optional<Answer> claim = claim_of(solver, puzzle);
              if (!claim) {
                return vacuous();
              }
              const Count listed = swaps_in(*claim);
              if (const Count swaps = answer(solver, puzzle); listed != swaps) {
                return broken("it counts ", to_text(swaps), " swaps and lists ", to_text(listed));
              }
              const auto* solution = std::get_if<Solution>(&*claim);
              if (solution == nullptr) {
                return vacuous();
              }
              const auto end = played(puzzle.board, puzzle.rules, solution->moves);
              return end && is_goal(*end, puzzle.rules)
                         ? held()
                         : broken(end ? "its moves miss the goal"
                                      : "one of its moves is not allowed");
            },
    },
    Invariant{
        .name = "certified",
        .statement = "The checker accepts the solver's moves or obstruction.",
        .under = {.nearest = either},
        .draw = often_long_puzzle,
        .suits = lists_moves,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const auto accepted = [&](const auto& claim) {
                const Flaw flaw = find_flaw(puzzle.board, puzzle.rules, claim);
                return flaw ? broken("the checker says of \"", claim, "\": ", *flaw) : held();
              };
              if (puzzle.nearest) {
                return accepted(solver.nearest(puzzle.board, puzzle.rules));
              }
              const std::optional<Answer> claim = claim_of(solver, puzzle);
              return claim ? accepted(*claim) : vacuous();
            },
    },
};

}  // namespace

std::span<const Invariant> of_certificates() { return certificate_list; }

}  // namespace chessboard::properties::laws
