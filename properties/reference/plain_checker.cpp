#include "properties/reference/plain_checker.hpp"

#include <algorithm>
#include <iterator>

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

/// The lines of a run that are worth trying in a swap: all of a short one, and of a long one the
/// two ends and one that may move.
std::vector<std::size_t> some_lines(const Referee& referee, Axis axis, std::size_t begin,
                                    std::size_t end) {
  std::vector<std::size_t> lines;
  bool has_movable = false;
  for (std::size_t line = begin; line < end; ++line) {
    const bool movable = referee.may_move(axis, line);
    if (end - begin <= 32 || line == begin || line + 1 == end || (movable && !has_movable)) {
      lines.push_back(line);
      has_movable = has_movable || movable;
    }
  }
  return lines;
}

bool rules_out(const Board& board, const Rules& rules, Axis axis, Stretch stretch, char start) {
  const Line line = first_cells(board, axis);
  if (stretch.first > stretch.last || stretch.last >= line.size()) {
    return false;
  }
  const Referee referee(shape_of(board), rules);
  std::vector<std::size_t> outside = some_lines(referee, axis, 0, stretch.first);
  std::ranges::copy(some_lines(referee, axis, stretch.last + 1, line.size()),
                    std::back_inserter(outside));
  for (const std::size_t inside : some_lines(referee, axis, stretch.first, stretch.last + 1)) {
    for (const std::size_t other : outside) {
      if (referee.allows(LineSwap{axis, inside, other})) {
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

bool is_true(const Board& board, const Rules& rules, const Nearest& claim) {
  if (rules.moves == Moves::cells || rules.adjacent) {
    return false;
  }
  const auto end = played(board, rules, claim.moves);
  return end && wrong_cells(*end) == claim.wrong_cells &&
         (claim.exact ? claim.wrong_cells_at_least == claim.wrong_cells
                      : claim.wrong_cells_at_least <= claim.wrong_cells);
}

}  // namespace chessboard::properties
