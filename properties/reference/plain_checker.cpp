#include "properties/reference/plain_checker.hpp"

#include <algorithm>

#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {
namespace {

bool is_there(const Board& board, const Rules& rules, const OddRectangle& claim) {
  int zeros = 0;
  for (const std::size_t row : {claim.top, claim.bottom}) {
    for (const std::size_t column : {claim.left, claim.right}) {
      if (row >= board.rows() || column >= board.columns()) {
        return false;
      }
      zeros += board.at(row, column) ? 0 : 1;
    }
  }
  return rules.moves != Moves::cells && zeros % 2 == 1;
}

bool is_there(const Board& board, const Rules& rules, const UnbalancedLine& claim) {
  if (rules.moves == Moves::cells || claim.index >= board.lines(claim.axis)) {
    return false;
  }
  const Line line = line_of(board, claim.axis, claim.index);
  return ones_in(line) == claim.ones && !is_balanced(line);
}

bool rules_out(const Board& board, const Rules& rules, Axis axis, Stretch stretch, char start) {
  const Line line = first_cells(board, axis);
  if (stretch.first > stretch.last || stretch.last >= line.size()) {
    return false;
  }
  for (std::size_t inside = stretch.first; inside <= stretch.last; ++inside) {
    for (std::size_t other = 0; other < line.size(); ++other) {
      if ((other < stretch.first || other > stretch.last) &&
          is_allowed(board, rules, LineSwap{axis, inside, other})) {
        return false;
      }
    }
  }
  const std::size_t length = stretch.last - stretch.first + 1;
  return ones_in(line.substr(stretch.first, length)) !=
         ones_in(alternating(start, line.size()).substr(stretch.first, length));
}

bool is_there(const Board& board, const Rules& rules, const PinnedLines& claim) {
  return rules.moves != Moves::cells &&
         rules_out(board, rules, claim.axis, claim.conflicts[0], '0') &&
         rules_out(board, rules, claim.axis, claim.conflicts[1], '1');
}

bool is_there(const Board& board, const Rules& rules, const UnequalCounts& claim) {
  if (rules.moves != Moves::cells || claim.ones != ones_in(board)) {
    return false;
  }
  const auto gap = [&](const Board& goal) {
    return std::max(ones_in(goal), claim.ones) - std::min(ones_in(goal), claim.ones);
  };
  const Board closest = std::ranges::min(goals(shape_of(board), rules), {}, gap);
  return gap(closest) > 0 && ones_in(closest) == claim.goal_ones;
}

}  // namespace

bool is_true(const Board& board, const Rules& rules, const Answer& claim) {
  if (const auto* solution = std::get_if<Solution>(&claim)) {
    const auto end = played(board, rules, solution->moves);
    return end && is_goal(*end, rules) && plain_count(board, rules) == solution->moves.size();
  }
  return std::visit([&](const auto& kind) { return is_there(board, rules, kind); },
                    std::get<Obstruction>(claim)) &&
         !plain_count(board, rules);
}

}  // namespace chessboard::properties
