#include <algorithm>
#include <optional>

#include "checker/claims.hpp"

namespace chessboard::checker {
namespace {

Flaw check(const Board& board, const Rules& /*rules*/, const OddRectangle& claim) {
  const auto [top, left, bottom, right] = claim;
  if (std::max(top, bottom) >= board.rows() || std::max(left, right) >= board.columns()) {
    return "the rectangle is outside the board";
  }
  if ((board.at(top, left) == board.at(top, right)) ==
      (board.at(bottom, left) == board.at(bottom, right))) {
    return "the rectangle's corners hold an even number of zeros";
  }
  return std::nullopt;
}

Flaw check(const Board& board, const Rules& /*rules*/, const UnbalancedLine& claim) {
  if (claim.index >= board.lines(claim.axis)) {
    return "the line is outside the board";
  }
  const bool is_row = claim.axis == Axis::rows;
  const std::size_t length = is_row ? board.columns() : board.rows();
  std::uint64_t ones = 0;
  for (std::size_t place = 0; place < length; ++place) {
    const bool cell = is_row ? board.at(claim.index, place) : board.at(place, claim.index);
    ones += cell ? 1U : 0U;
  }
  if (ones != claim.ones) {
    return "the line's count of ones is " + std::to_string(ones);
  }
  if (ones == length / 2 || ones == (length + 1) / 2) {
    return "the line is balanced";
  }
  return std::nullopt;
}

/// Whether no allowed swap exchanges a line of the stretch with one outside it.
bool is_closed(const std::vector<bool>& fixed, bool adjacent, const Stretch& stretch) {
  if (adjacent) {
    const auto wall_before = [&](std::size_t line) {
      return line == 0 || line == fixed.size() || fixed[line - 1] || fixed[line];
    };
    return wall_before(stretch.first) && wall_before(stretch.last + 1);
  }
  bool moves_inside = false;
  bool moves_outside = false;
  for (std::size_t line = 0; line < fixed.size(); ++line) {
    if (!fixed[line]) {
      const bool inside = stretch.first <= line && line <= stretch.last;
      (inside ? moves_inside : moves_outside) = true;
    }
  }
  return !moves_inside || !moves_outside;
}

Flaw check(const Board& board, const Rules& rules, const PinnedLines& claim) {
  const std::vector<bool> fixed = fixed_lines(board, rules, claim.axis);
  for (const bool start : {false, true}) {
    const Stretch& stretch = start ? claim.conflicts[1] : claim.conflicts[0];
    const std::string string = start ? "1010..." : "0101...";
    if (stretch.first > stretch.last || stretch.last >= fixed.size()) {
      return "the lines that should rule out " + string + " are not on the board";
    }
    if (!is_closed(fixed, rules.adjacent, stretch)) {
      return "the lines that should rule out " + string + " can swap with others";
    }
    std::uint64_t ones = 0;
    std::uint64_t wanted_ones = 0;
    for (std::size_t line = stretch.first; line <= stretch.last; ++line) {
      ones += first_cell(board, claim.axis, line) ? 1U : 0U;
      wanted_ones += alternating(start, line) ? 1U : 0U;
    }
    if (ones == wanted_ones) {
      return "the lines that should rule out " + string + " start with as many ones as it needs";
    }
  }
  return std::nullopt;
}

Flaw check(const Board& board, const Rules& rules, const UnequalCounts& claim) {
  const std::uint64_t ones = count_cells(
      board, [&](std::size_t row, std::size_t column) { return board.at(row, column); });
  const auto goal_ones = [&](bool corner) {
    return count_cells(board, [&](std::size_t row, std::size_t column) {
      return goal_cell(rules, corner, row, column);
    });
  };
  if (ones != claim.ones) {
    return "the board's count of ones is " + std::to_string(ones);
  }
  const std::uint64_t closest = std::clamp(ones, goal_ones(false), goal_ones(true));
  if (closest == ones) {
    return "the board holds as many ones as the goal";
  }
  if (closest != claim.goal_ones) {
    return "the goal's count of ones is " + std::to_string(closest);
  }
  return std::nullopt;
}

}  // namespace

Flaw check_obstruction(const Board& board, const Rules& rules, const Obstruction& claim) {
  if (std::holds_alternative<UnequalCounts>(claim) != (rules.moves == Moves::cells)) {
    return std::string(broken_invariant(claim)) + " is no obstruction to these moves";
  }
  return std::visit([&](const auto& kind) { return check(board, rules, kind); }, claim);
}

}  // namespace chessboard::checker
