#include "properties/reference/plain_checker.hpp"

#include <algorithm>
#include <utility>

#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {
namespace {

bool is_there(const Board& board, const Rules& /*rules*/, const OddRectangle& claim) {
  int zeros = 0;
  for (const std::size_t row : {claim.top, claim.bottom}) {
    for (const std::size_t column : {claim.left, claim.right}) {
      if (row >= board.rows() || column >= board.columns()) {
        return false;
      }
      zeros += board.at(row, column) ? 0 : 1;
    }
  }
  return zeros % 2 == 1;
}

bool is_there(const Board& board, const Rules& /*rules*/, const UnbalancedLine& claim) {
  if (claim.index >= board.lines(claim.axis)) {
    return false;
  }
  const Line line = line_of(board, claim.axis, claim.index);
  return ones_in(line) == claim.ones && !is_balanced(line);
}

/// The lines must be made of whole parts.
bool rules_out(const Board& board, const Rules& rules, const PinnedLines& claim,
               std::size_t start) {
  const Line line = first_cells(board, claim.axis);
  Line named(line.size(), '0');
  const auto [first, last] = claim.conflicts.at(start);
  if (claim.parts.at(start).empty()) {
    if (first > last || last >= line.size()) {
      return false;
    }
    named.replace(first, last - first + 1, last - first + 1, '1');
  }
  for (const std::size_t index : claim.parts.at(start)) {
    if (index >= line.size()) {
      return false;
    }
    named[index] = '1';
  }
  const Line goal = alternating(start == 0 ? '0' : '1', line.size());
  std::size_t ones = 0;
  std::size_t needed = 0;
  for (const auto& part : Referee(shape_of(board), rules).along(claim.axis).parts()) {
    if (ones_in(named, part) == part.size()) {
      ones += ones_in(line, part);
      needed += ones_in(goal, part);
    } else if (ones_in(named, part) != 0) {
      return false;
    }
  }
  return ones != needed;
}

bool is_there(const Board& board, const Rules& rules, const PinnedLines& claim) {
  return rules_out(board, rules, claim, 0) && rules_out(board, rules, claim, 1);
}

bool is_there(const Board& board, const Rules& rules, const UnequalCounts& claim) {
  if (claim.ones != ones_in(board)) {
    return false;
  }
  const auto gap = [&](const Board& goal) {
    return std::max(ones_in(goal), claim.ones) - std::min(ones_in(goal), claim.ones);
  };
  const Board closest = std::ranges::min(goals(shape_of(board), rules), {}, gap);
  return gap(closest) > 0 && ones_in(closest) == claim.goal_ones;
}

/// Each graph has a potential for each goal, which falls by at least the swaps made on that graph.
/// There are no others.
bool potentials_prove(const Board& board, const Rules& rules, const Solution& solution) {
  Potentials left = solution.potentials;
  for (const Track& track : tracks_of(shape_of(board), rules)) {
    if (track.graph() == nullptr) {
      continue;
    }
    const auto swaps = std::ranges::count_if(solution.moves, [&](const Move& move) {
      const auto* lines = std::get_if<LineSwap>(&move);
      return lines == nullptr || (lines->axis == Axis::rows) == (track.places == Places::rows);
    });
    const std::vector<Potential> given = std::exchange(left.*track.potentials(), {});
    if (!std::ranges::equal(given, track.goal_lines(rules.target),
                            [&](const Potential& potential, const Line& goal) {
                              return fall_of(*track.graph(), potential, track.line_on(board),
                                             goal) >= swaps;
                            })) {
      return false;
    }
  }
  return left == Potentials{};
}

}  // namespace

bool is_true(const Board& board, const Rules& rules, const Answer& claim) {
  if (const auto* solution = std::get_if<Solution>(&claim)) {
    const auto end = played(board, rules, solution->moves);
    return end && is_goal(*end, rules) && potentials_prove(board, rules, *solution) &&
           plain_count(board, rules) == solution->moves.size();
  }
  const auto& obstruction = std::get<Obstruction>(claim);
  return std::holds_alternative<UnequalCounts>(obstruction) ==
             Referee(shape_of(board), rules).swaps_cells() &&
         std::visit([&](const auto& kind) { return is_there(board, rules, kind); }, obstruction) &&
         !plainly_solvable(board, rules);
}

bool is_true(const Board& board, const Rules& rules, const Nearest& claim) {
  if (Referee(shape_of(board), rules).swaps_cells()) {
    return false;
  }
  const auto end = played(board, rules, claim.moves);
  return end && wrong_cells(*end) == claim.wrong_cells &&
         (claim.exact ? claim.wrong_cells_at_least == claim.wrong_cells
                      : claim.wrong_cells_at_least <= claim.wrong_cells);
}

}  // namespace chessboard::properties
