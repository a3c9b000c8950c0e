#include <chessboard/solve.hpp>

#include <cassert>
#include <stdexcept>
#include <string>

#include "solver/cells.hpp"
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
  if (plan.swaps() > max_listed_moves) {
    throw std::length_error("the answer is " + std::to_string(plan.swaps()) +
                            " swaps, too many to list (the limit is " +
                            std::to_string(max_listed_moves) + ")");
  }
  Solution solution;
  solution.moves.reserve(plan.swaps());
  list_moves(board, rules, plan, solution.moves);
  assert(solution.moves.size() == plan.swaps());
  return solution;
}

}  // namespace

std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules) {
  validate(board, rules);
  return rules.moves == Moves::cells ? swaps_of(plan_cell_swaps(board, rules))
                                     : swaps_of(plan_line_swaps(board, rules));
}

Answer solve(const Board& board, const Rules& rules) {
  validate(board, rules);
  return rules.moves == Moves::cells ? answer_of(board, rules, plan_cell_swaps(board, rules))
                                     : answer_of(board, rules, plan_line_swaps(board, rules));
}

}  // namespace chessboard
