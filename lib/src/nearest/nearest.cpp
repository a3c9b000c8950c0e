#include <chessboard/nearest.hpp>

#include <stdexcept>

#include "nearest/plain_enumeration.hpp"

namespace chessboard {

Nearest nearest(const Board& board, const Rules& rules, const KeepSearching& keep_searching) {
  if (rules.moves == Moves::cells) {
    throw std::invalid_argument("the nearest chessboard is sought with line swaps, not cell swaps");
  }
  if (rules.adjacent) {
    throw std::invalid_argument(
        "the nearest chessboard is sought with swaps of any two lines, not adjacent ones only");
  }
  validate(board, rules);
  const search::Problem problem(board, rules);
  search::Budget budget(keep_searching);
  search::Candidate best = search::complete(problem, problem.few.unmoved());
  search::PlainEnumeration enumeration(problem);
  Nearest found;
  while (!found.exact && !budget.ended()) {
    found.exact = !enumeration.step(best, budget);
  }
  problem.few.list_moves_to(best.few, found.moves);
  problem.many.list_moves_to(best.many, found.moves);
  found.wrong_cells = best.score.wrong_cells;
  found.wrong_cells_at_least = found.exact ? found.wrong_cells : 0;
  return found;
}

Nearest nearest(const Board& board, const Rules& rules, std::chrono::duration<double> time_limit) {
  // Compared as doubles: a long limit added to the clock would overflow it.
  const auto start = std::chrono::steady_clock::now();
  return nearest(board, rules,
                 [&] { return std::chrono::steady_clock::now() - start < time_limit; });
}

}  // namespace chessboard
