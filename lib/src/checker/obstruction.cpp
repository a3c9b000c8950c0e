#include <algorithm>
#include <optional>

#include "checker/claims.hpp"
#include "checker/edges.hpp"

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

/// For each line, whether the claim names it. Nothing if it names one that is not there.
std::optional<std::vector<bool>> lines_named(std::size_t lines, const Stretch& stretch,
                                             const std::vector<std::size_t>& part) {
  if (part.empty() ? stretch.first > stretch.last || stretch.last >= lines
                   : std::ranges::max(part) >= lines) {
    return std::nullopt;
  }
  std::vector<bool> inside(lines);
  for (const std::size_t line : part) {
    inside[line] = true;
  }
  for (std::size_t line = stretch.first; part.empty() && line <= stretch.last; ++line) {
    inside[line] = true;
  }
  return inside;
}

/// Whether no allowed swap exchanges a line inside with one outside.
bool is_closed(const Board& board, const Rules& rules, Axis axis, const std::vector<bool>& inside) {
  if (rules.pairs(axis)) {
    return std::ranges::all_of(line_edges(board, rules, axis), [&](const LinePair& edge) {
      return inside[edge.a] == inside[edge.b];
    });
  }
  // Each line that moves can swap with the last one before it that does, if the rules let it reach.
  const std::vector<bool> fixed = fixed_lines(board, rules, axis);
  std::optional<std::size_t> last;
  for (std::size_t line = 0; line < fixed.size(); ++line) {
    if (!fixed[line]) {
      if (last && (!rules.adjacent || *last + 1 == line) && inside[*last] != inside[line]) {
        return false;
      }
      last = line;
    }
  }
  return true;
}

Flaw check(const Board& board, const Rules& rules, const PinnedLines& claim) {
  const std::size_t lines = board.lines(claim.axis);
  for (const bool start : {false, true}) {
    const std::size_t index = start ? 1 : 0;
    const auto inside = lines_named(lines, claim.conflicts.at(index), claim.parts.at(index));
    const std::string string = start ? "1010..." : "0101...";
    if (!inside) {
      return "the lines that should rule out " + string + " are not on the board";
    }
    if (!is_closed(board, rules, claim.axis, *inside)) {
      return "the lines that should rule out " + string + " can swap with others";
    }
    std::uint64_t ones = 0;
    std::uint64_t wanted_ones = 0;
    for (std::size_t line = 0; line < lines; ++line) {
      ones += (*inside)[line] && first_cell(board, claim.axis, line) ? 1U : 0U;
      wanted_ones += (*inside)[line] && alternating(start, line) ? 1U : 0U;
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
