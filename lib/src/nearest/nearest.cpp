#include <chessboard/nearest.hpp>

#include <stdexcept>

#include <chessboard/solve.hpp>

#include "limits.hpp"
#include "nearest/search.hpp"

namespace chessboard {

Nearest nearest(const Board& board, const Rules& rules, const KeepSearching& keep_searching) {
  if (rules.moves == Moves::cells) {
    throw std::invalid_argument("the nearest chessboard is sought with line swaps, not cell swaps");
  }
  validate(board, rules);

  // The search would find this too, but on a large board not before its first question.
  if (board.rows() * board.columns() > word_bits) {
    if (const auto swaps = count_swaps(board, rules); swaps && *swaps <= max_listed_moves) {
      return {.moves = std::get<Solution>(solve(board, rules)).moves, .exact = true};
    }
  }

  const search::Problem problem(board, rules);
  search::Budget budget(keep_searching);
  const auto [best, floor] = search::find_best(problem, budget);
  if (problem.has_graph()) {
    require_listable(best.score.swaps);
  }
  Nearest found{.moves = {},
                .wrong_cells = best.score.wrong_cells,
                .wrong_cells_at_least = floor.wrong_cells,
                .exact = floor == best.score};
  found.moves.reserve(best.score.swaps);
  problem.few.list_moves_to(best.few, found.moves);
  problem.many.list_moves_to(best.many, found.moves);
  return found;
}

Nearest nearest(const Board& board, const Rules& rules, std::chrono::duration<double> time_limit) {
  // Compared as doubles: a long limit added to the clock would overflow it.
  const auto start = std::chrono::steady_clock::now();
  return nearest(board, rules,
                 [&] { return std::chrono::steady_clock::now() - start < time_limit; });
}

}  // namespace chessboard
