#include <algorithm>
#include <array>
#include <optional>

#include "checker/claims.hpp"
#include "overloaded.hpp"

namespace chessboard::checker {
namespace {

Flaw check(const std::vector<Track>& tracks, const OddRectangle& claim) {
  const Board& board = *tracks[0].board;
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

Flaw check(const std::vector<Track>& tracks, const UnbalancedLine& claim) {
  const Board& board = *tracks[0].board;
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
bool is_closed(const Track& track, const std::vector<bool>& inside) {
  // It is enough to try each line that moves with the last one before it that does.
  const auto within = [&](std::size_t reach) {
    std::optional<std::size_t> last;
    for (std::size_t line = 0; line < inside.size(); ++line) {
      if (!track.is_pinned(line)) {
        if (last && line - *last <= reach && inside[*last] != inside[line]) {
          return false;
        }
        last = line;
      }
    }
    return true;
  };
  const auto on = [&](const Graph& graph) {
    return std::ranges::all_of(
        graph.edges, [&](Graph::Edge edge) { return inside[edge.first] == inside[edge.second]; });
  };
  return std::visit(Overloaded{[&](AnyTwo) { return within(inside.size()); },
                               [&](Path) { return within(1); }, on},
                    track.swaps);
}

Flaw check(const std::vector<Track>& tracks, const PinnedLines& claim) {
  const Track& track = along(tracks, claim.axis);
  for (const std::size_t start : {0U, 1U}) {
    const auto inside = lines_named(track.size(), claim.conflicts.at(start), claim.parts.at(start));
    const std::string string = start == 1 ? "1010..." : "0101...";
    if (!inside) {
      return "the lines that should rule out " + string + " are not on the board";
    }
    if (!is_closed(track, *inside)) {
      return "the lines that should rule out " + string + " can swap with others";
    }
    std::uint64_t ones = 0;
    std::uint64_t wanted_ones = 0;
    track.walk(start, [&](std::size_t line, bool cell, bool wanted) {
      ones += (*inside)[line] && cell ? 1U : 0U;
      wanted_ones += (*inside)[line] && wanted ? 1U : 0U;
    });
    if (ones == wanted_ones) {
      return "the lines that should rule out " + string + " start with as many ones as it needs";
    }
  }
  return std::nullopt;
}

Flaw check(const std::vector<Track>& tracks, const UnequalCounts& claim) {
  std::uint64_t ones = 0;
  std::array<std::uint64_t, 2> goal_ones{};
  for (const std::size_t goal : {0U, 1U}) {
    ones = 0;
    tracks[0].walk(goal, [&](std::size_t /*place*/, bool cell, bool wanted) {
      ones += cell ? 1U : 0U;
      goal_ones.at(goal) += wanted ? 1U : 0U;
    });
  }
  if (ones != claim.ones) {
    return "the board's count of ones is " + std::to_string(ones);
  }
  const std::uint64_t closest = std::clamp(ones, goal_ones[0], goal_ones[1]);
  if (closest == ones) {
    return "the board holds as many ones as the goal";
  }
  if (closest != claim.goal_ones) {
    return "the goal's count of ones is " + std::to_string(closest);
  }
  return std::nullopt;
}

}  // namespace

Flaw check_obstruction(const std::vector<Track>& tracks, const Obstruction& claim) {
  if (std::holds_alternative<UnequalCounts>(claim) != swap_cells(tracks)) {
    return std::string(broken_invariant(claim)) + " is no obstruction to these moves";
  }
  return std::visit([&](const auto& kind) { return check(tracks, kind); }, claim);
}

}  // namespace chessboard::checker
