#include <chessboard/solve.hpp>

#include <cassert>

#include <chessboard/check.hpp>

#include "limits.hpp"
#include "overloaded.hpp"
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

template <class SomeTracks, class Plan>
Answer answer_of(const Board& board, const SomeTracks& tracks,
                 const std::variant<Plan, Obstruction>& outcome) {
  if (const auto* obstruction = std::get_if<Obstruction>(&outcome)) {
    return *obstruction;
  }
  const auto& plan = std::get<Plan>(outcome);
  require_listable(plan.swaps());
  Solution solution;
  solution.moves.reserve(plan.swaps());
  list_moves(board, tracks, plan, solution);
  assert(solution.moves.size() == plan.swaps());
  return solution;
}

bool has_a_graph(const LineTracks& tracks) {
  return tracks.rows.graph() != nullptr || tracks.columns.graph() != nullptr;
}

/// Plans in the way that suits the rules, and hands the tracks and the outcome to `use`.
template <class Use>
auto with_plan(const Board& board, const Rules& rules, const Progress& progress, Use use) {
  validate(board, rules);
  const auto lines = [&](const LineTracks& tracks) {
    return has_a_graph(tracks) ? use(tracks, plan_on_graphs(board, tracks, progress))
                               : use(tracks, plan_line_swaps(board, tracks));
  };
  const auto cells = [&](const CellTrack& track) {
    return std::visit(
        Overloaded{[&](AnyTwo) { return use(track, plan_cell_swaps(board, track)); },
                   [&](SharedSide) { return use(track, plan_on_graphs(board, track, progress)); }},
        track.swaps);
  };
  return std::visit(Overloaded{lines, cells}, tracks_of(board, rules));
}

}  // namespace

std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules) {
  return count_swaps_with_progress(board, rules, {});
}

std::optional<std::uint64_t> count_swaps_with_progress(const Board& board, const Rules& rules,
                                                       const Progress& progress) {
  return with_plan(board, rules, progress,
                   [](const auto& /*tracks*/, const auto& outcome) { return swaps_of(outcome); });
}

Answer solve(const Board& board, const Rules& rules) {
  return solve_with_progress(board, rules, {});
}

Answer solve_with_progress(const Board& board, const Rules& rules, const Progress& progress) {
  Answer answer = with_plan(board, rules, progress, [&](const auto& tracks, const auto& outcome) {
    return answer_of(board, tracks, outcome);
  });
  assert(!find_flaw(board, rules, answer));
  return answer;
}

}  // namespace chessboard
