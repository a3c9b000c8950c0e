#include <string>

#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/oracle.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {

Outcome nearest_zero(const Solver& solver, const Puzzle& puzzle) {
  const Nearest found = solver.nearest(puzzle.board, puzzle.rules);
  if (!found.exact) {
    return vacuous();
  }
  const Count usual = plain_count(puzzle.board, puzzle.rules);
  return (found.wrong_cells == 0 ? found.moves.size() : Count{}) == usual
             ? held()
             : broken("it answers " + to_text(score_of(found)) + ", and the usual answer is " +
                      to_text(usual));
}

Outcome nearest_kept(const Solver& solver, const Puzzle& puzzle) {
  const Nearest found = solver.nearest(puzzle.board, puzzle.rules);
  if (!found.exact) {
    return vacuous();
  }
  const auto compare = [&](const Board& board, std::uint64_t slack, const std::string& change) {
    const Nearest other = solver.nearest(board, puzzle.rules);
    return !other.exact || (other.wrong_cells <= found.wrong_cells + slack &&
                            found.wrong_cells <= other.wrong_cells + slack)
               ? held()
               : broken("it leaves " + std::to_string(found.wrong_cells) + " wrong cells, and " +
                        std::to_string(other.wrong_cells) + " after " + change);
  };
  for (const Move& move : some_swaps(puzzle)) {
    if (Outcome outcome = compare(swapped(puzzle.board, move), 0, to_text(move));
        outcome.is_broken()) {
      return outcome;
    }
  }
  SeededChoices choices = choices_for(puzzle);
  const Cell cell{choices.below(puzzle.board.rows()), choices.below(puzzle.board.columns())};
  Board flipped = puzzle.board;
  flipped.flip(cell.row, cell.column);
  return compare(
      flipped, 1,
      "flipping (" + std::to_string(cell.row) + ", " + std::to_string(cell.column) + ")");
}

Outcome nearest_minimal(const Solver& solver, const Puzzle& puzzle) {
  const Nearest found = solver.nearest(puzzle.board, puzzle.rules);
  if (!found.exact) {
    return vacuous();
  }
  const Score best = NearestOracle(shape_of(puzzle.board), puzzle.rules).best(puzzle.board);
  return score_of(found) == best
             ? held()
             : broken("it answers " + to_text(score_of(found)) +
                      ", and search of the graph of boards gives " + to_text(best));
}

}  // namespace chessboard::properties::laws
