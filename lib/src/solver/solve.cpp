#include <chessboard/solve.hpp>

#include <cassert>

#include "limits.hpp"
#include "solver/cells.hpp"
#include "solver/graphs.hpp"
#include "solver/lines.hpp"

namespace chessboard {
namespace {

template <class Plan>
std::optional<std::uint64_t> swaps_of(const std::variant<Plan, Obstruction>& outcome) {
  if (const auto* plan = std::get_if<Plan>(&outcome)) {
    return plan->swaps();
  }
  return std::nullopt;
}

template <class Plan>
Answer answer_of(const Board& board, const Rules& rules,
                 const std::variant<Plan, Obstruction>& outcome) {
  if (const auto* obstruction = std::get_if<Obstruction>(&outcome)) {
    return *obstruction;
  }
  const auto& plan = std::get<Plan>(outcome);
  require_listable(plan.swaps());
  Solution solution;
  solution.moves.reserve(plan.swaps());
  list_moves(board, rules, plan, solution);
  assert(solution.moves.size() == plan.swaps());
  return solution;
}

/// Plans in the way that suits the rules, and hands the plan or the obstruction to `use`.
template <class Use>
auto with_plan(const Board& board, const Rules& rules, const Progress& progress, Use use) {
  validate(board, rules);
  if (rules.moves == Moves::cells) {
    return rules.adjacent ? use(plan_adjacent_cells(board, rules, progress))
                          : use(plan_cell_swaps(board, rules));
  }
  if (rules.row_pairs || rules.column_pairs) {
    return use(plan_listed_pairs(board, rules, progress));
  }
  return use(plan_line_swaps(board, rules));
}

}  // namespace

std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules) {
  return count_swaps_with_progress(board, rules, {});
}

std::optional<std::uint64_t> count_swaps_with_progress(const Board& board, const Rules& rules,
                                                       const Progress& progress) {
  return with_plan(board, rules, progress, [](const auto& outcome) { return swaps_of(outcome); });
}

Answer solve(const Board& board, const Rules& rules) {
  return solve_with_progress(board, rules, {});
}

Answer solve_with_progress(const Board& board, const Rules& rules, const Progress& progress) {
  return with_plan(board, rules, progress,
                   [&](const auto& outcome) { return answer_of(board, rules, outcome); });
}

}  // namespace chessboard
