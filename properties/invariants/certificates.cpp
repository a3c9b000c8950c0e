#include <string>

#include "properties/generators/tamper.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/plain_checker.hpp"

namespace chessboard::properties::laws {

Outcome replay(const Solver& solver, const Puzzle& puzzle) {
  const auto& [board, rules, nearest] = puzzle;
  if (nearest) {
    const Nearest found = solver.nearest(board, rules);
    const auto end = played(board, rules, found.moves);
    return end && wrong_cells(*end) == found.wrong_cells
               ? held()
               : broken(end ? "its moves leave another count" : "one of its moves is not allowed");
  }
  if (!solver.solve) {
    return vacuous();
  }
  const Answer claim = solver.solve(board, rules);
  const auto* solution = std::get_if<Solution>(&claim);
  const Count listed = solution != nullptr ? solution->moves.size() : Count{};
  if (const Count swaps = answer(solver, puzzle); listed != swaps) {
    return broken("it counts " + to_text(swaps) + " swaps and lists " + to_text(listed));
  }
  if (solution == nullptr) {
    return vacuous();
  }
  const auto end = played(board, rules, solution->moves);
  return end && is_goal(*end, rules)
             ? held()
             : broken(end ? "its moves miss the goal" : "one of its moves is not allowed");
}

Outcome certified(const Solver& solver, const Puzzle& puzzle) {
  const auto& [board, rules, nearest] = puzzle;
  if (!nearest && !solver.solve) {
    return vacuous();
  }
  const Flaw flaw = nearest ? find_flaw(board, rules, solver.nearest(board, rules))
                            : find_flaw(board, rules, solver.solve(board, rules));
  return flaw ? broken("the checker says: " + *flaw) : held();
}

Outcome checker_exact_on(const Puzzle& puzzle, const Answer& claim) {
  const Flaw flaw = find_flaw(puzzle.board, puzzle.rules, claim);
  if (flaw.has_value() != is_true(puzzle.board, puzzle.rules, claim)) {
    return held();
  }
  const auto* obstruction = std::get_if<Obstruction>(&claim);
  const std::string kind(obstruction != nullptr ? broken_invariant(*obstruction) : "list of moves");
  return broken(flaw ? "the checker refuses a true claim (" + kind + "): " + *flaw
                     : "the checker accepts a false claim (" + kind + ")");
}

Outcome checker_exact(const Solver& solver, const Puzzle& puzzle) {
  if (!solver.solve) {
    return vacuous();
  }
  const Answer honest = solver.solve(puzzle.board, puzzle.rules);
  SeededChoices choices = choices_for(puzzle);
  for (int left = cells_in(puzzle.board) <= 64 ? 16 : 1; left > 0; --left) {
    Outcome outcome = checker_exact_on(puzzle, tampered(choices, puzzle.board, honest));
    if (outcome.is_broken()) {
      return outcome;
    }
  }
  return held();
}

}  // namespace chessboard::properties::laws
