#include <chessboard/nearest.hpp>

#include <cassert>
#include <utility>

#include <chessboard/check.hpp>
#include <chessboard/solve.hpp>

#include "limits.hpp"
#include "nearest/search.hpp"

namespace chessboard {
namespace {

struct FlowEnded {};

/// The search would solve a solvable board too, but not always before its first question. So
/// `solved` tries first, and `searched` makes the result of the search.
template <class Solved, class Searched>
auto solve_or_search(const Board& board, const Rules& rules, const KeepSearching& keep_searching,
                     Solved solved, Searched searched) {
  refuse_conflicts(rules, true);
  search::Budget budget(keep_searching);
  try {
    auto result = solved([&](double /*done*/) {
      if (!budget.lets_a_flow_go_on()) {
        throw FlowEnded{};
      }
    });
    if (result) {
      return std::move(*result);
    }
  } catch (const FlowEnded&) {  // NOLINT(bugprone-empty-catch): the search makes do without flows.
  }
  const search::Problem problem(board, rules,
                                [&](double /*done*/) { return budget.lets_a_flow_go_on(); });
  return searched(problem, search::find_best(problem, budget));
}

}  // namespace

Nearest nearest(const Board& board, const Rules& rules, const KeepSearching& keep_searching) {
  const auto solved = [&](const Progress& progress) -> std::optional<Nearest> {
    Answer answer = solve_with_progress(board, rules, progress);
    auto* const solution = std::get_if<Solution>(&answer);
    return solution == nullptr
               ? std::nullopt
               : std::optional(Nearest{.moves = std::move(solution->moves), .exact = true});
  };
  const auto searched = [](const search::Problem& problem, const search::Standing& standing) {
    const auto& [best, floor] = standing;
    require_listable(best.score.swaps);
    return Nearest{.moves = moves_to(problem, best),
                   .wrong_cells = best.score.wrong_cells,
                   .wrong_cells_at_least = floor.wrong_cells,
                   .exact = floor == best.score};
  };
  Nearest found = solve_or_search(board, rules, keep_searching, solved, searched);
  assert(!find_flaw(board, rules, found));
  return found;
}

Nearest nearest(const Board& board, const Rules& rules, std::chrono::duration<double> time_limit) {
  // Compared as doubles: a long limit added to the clock would overflow it.
  const auto start = std::chrono::steady_clock::now();
  return nearest(board, rules,
                 [&] { return std::chrono::steady_clock::now() - start < time_limit; });
}

NearestCount count_nearest(const Board& board, const Rules& rules,
                           const KeepSearching& keep_searching) {
  const auto solved = [&](const Progress& progress) -> std::optional<NearestCount> {
    const auto swaps = count_swaps_with_progress(board, rules, progress);
    return swaps ? std::optional(NearestCount{.swaps = *swaps, .exact = true}) : std::nullopt;
  };
  const auto searched = [](const search::Problem& /*problem*/, const search::Standing& standing) {
    const auto& [best, floor] = standing;
    return NearestCount{.swaps = best.score.swaps,
                        .wrong_cells = best.score.wrong_cells,
                        .wrong_cells_at_least = floor.wrong_cells,
                        .exact = floor == best.score};
  };
  return solve_or_search(board, rules, keep_searching, solved, searched);
}

}  // namespace chessboard
