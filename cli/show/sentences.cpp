#include "show/sentences.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "properties/core/rule_table.hpp"

namespace chessboard::cli {
namespace {

using properties::name_of;
using Paragraphs = std::vector<std::string>;

constexpr std::size_t max_named_lines = 20;

Axis across(Axis axis) { return axis == Axis::rows ? Axis::columns : Axis::rows; }
std::string_view one_of(Axis axis) { return axis == Axis::rows ? "row" : "column"; }

/// The ones in the first cells of some lines, and in the same places of an alternating string.
struct Ones {
  std::uint64_t held = 0;
  std::uint64_t needed = 0;
};

template <class Lines>
Ones ones_of(const Lines& lines, const Board& board, Axis axis, std::size_t start) {
  Ones ones;
  for (const std::size_t line : lines) {
    const bool first_cell = axis == Axis::rows ? board.at(line, 0) : board.at(0, line);
    ones.held += first_cell ? 1U : 0U;
    ones.needed += (start + line) % 2;
  }
  return ones;
}

std::string ones_in_alternating(std::uint64_t length) {
  return length % 2 == 0 ? std::to_string(length / 2)
                         : fmt::format("{} or {}", length / 2, (length / 2) + 1);
}

Paragraphs reasons(const Board& board, const Rules& /*rules*/, const OddRectangle& corners) {
  const auto [top, left, bottom, right] = corners;
  const std::uint64_t zeros = (board.at(top, left) ? 0U : 1U) + (board.at(top, right) ? 0U : 1U) +
                              (board.at(bottom, left) ? 0U : 1U) +
                              (board.at(bottom, right) ? 0U : 1U);
  return {fmt::format("Rows {} and {} cross columns {} and {} in four cells that hold {}.", top,
                      bottom, left, right, counted(zeros, "zero")),
          "Swaps keep these cells the corners of a rectangle, and on a chessboard the corners of "
          "every rectangle hold an even number of zeros."};
}

Paragraphs reasons(const Board& board, const Rules& /*rules*/, const UnbalancedLine& line) {
  const std::size_t length = board.lines(across(line.axis));
  return {fmt::format("The {} cells of {} {} hold {}, and on a chessboard they would hold {}.",
                      length, one_of(line.axis), line.index, counted(line.ones, "one"),
                      ones_in_alternating(length)),
          "Swaps only move a line or reorder its cells."};
}

Paragraphs reasons(const Board& board, const Rules& rules, const PinnedLines& pinned) {
  const Axis axis = pinned.axis;
  const auto in_the_way = [&](std::size_t start) {
    const auto& part = pinned.parts.at(start);
    return part.empty() ? describe_conflict(board, rules, axis, start, pinned.conflicts.at(start))
                        : describe_part(board, axis, start, part);
  };
  return {
      fmt::format("The cells of {} 0 must come to alternate, and only swaps of {} reorder them.",
                  one_of(across(axis)), name_of(axis)),
      fmt::format("Not 0101...: {}.", in_the_way(0)),
      fmt::format("Not 1010...: {}.", in_the_way(1))};
}

Paragraphs reasons(const Board& board, const Rules& rules, const UnequalCounts& counts) {
  return {fmt::format("The board holds {}, and {} holds {}.", counted(counts.ones, "one"),
                      describe_goal(rules),
                      rules.target ? std::to_string(counts.goal_ones)
                                   : ones_in_alternating(board.rows() * board.columns())),
          "A swap of two cells never changes the number of ones."};
}

}  // namespace

std::string and_more(std::uint64_t count, std::uint64_t shown) {
  return count > shown ? fmt::format(" and {} more", count - shown) : "";
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string describe_size(const Board& board) {
  return fmt::format("{} x {}", board.rows(), board.columns());
}

std::string_view describe_goal(const Rules& rules) {
  return rules.target ? "the target" : "a chessboard";
}

std::string describe(Cell cell) { return fmt::format("({}, {})", cell.row, cell.column); }

std::string describe(const Move& move) {
  if (const auto* lines = std::get_if<LineSwap>(&move)) {
    return fmt::format("swap {} {} and {}", name_of(lines->axis), lines->a, lines->b);
  }
  const auto& cells = std::get<CellSwap>(move);
  return fmt::format("swap cells {} and {}", describe(cells.a), describe(cells.b));
}

std::string describe_conflict(const Board& board, const Rules& rules, Axis axis, std::size_t start,
                              Stretch stretch) {
  const auto [first, last] = stretch;
  const auto [ones, needed] = ones_of(std::views::iota(first, last + 1), board, axis, start);
  if (first == 0 && last + 1 == board.lines(axis)) {
    return fmt::format("it needs {}, and {} 0 holds {}", counted(needed, "one"),
                       one_of(across(axis)), ones);
  }
  if (first != last) {
    return fmt::format(
        "only adjacent {0} swap and none passes a pinned one, so the first cells of {0} {1} to {2} "
        "keep their {3}, and it needs {4} there",
        name_of(axis), first, last, counted(ones, "one"), needed);
  }
  std::string why = "is pinned";
  if (!rules.swaps_lines_of(axis)) {
    why = fmt::format("stays because only {} swap", name_of(across(axis)));
  } else if (std::ranges::count(rules.pins(axis), first) == 0) {
    why = fmt::format("stays because only adjacent {} swap and each neighbour is pinned",
                      name_of(axis));
  }
  return fmt::format("{} {} {}, and it starts with {} where {} is needed", one_of(axis), first, why,
                     ones, needed);
}

std::string describe_part(const Board& board, Axis axis, std::size_t start,
                          const std::vector<std::size_t>& part) {
  const auto [ones, needed] = ones_of(part, board, axis, start);
  if (part.size() == 1) {
    return fmt::format("no allowed swap moves {} {}, and it starts with {} where {} is needed",
                       one_of(axis), part[0], ones, needed);
  }
  return fmt::format(
      "{} {}{} swap only among themselves, so their first cells keep their {}, and it needs {} "
      "there",
      name_of(axis), fmt::join(std::span(part).first(std::min(part.size(), max_named_lines)), ", "),
      and_more(part.size(), max_named_lines), counted(ones, "one"), needed);
}

Paragraphs explain(const Board& board, const Rules& rules, const Obstruction& obstruction) {
  Paragraphs paragraphs =
      std::visit([&](const auto& kind) { return reasons(board, rules, kind); }, obstruction);
  paragraphs.insert(paragraphs.begin(),
                    fmt::format("No solution: the board breaks the invariant \"{}\".",
                                broken_invariant(obstruction)));
  return paragraphs;
}

std::vector<std::string_view> wrap(std::string_view paragraph, std::size_t width) {
  std::vector<std::string_view> lines;
  while (paragraph.size() > width) {
    const std::size_t space = paragraph.rfind(' ', width);
    if (space == std::string_view::npos) {
      break;
    }
    lines.push_back(paragraph.substr(0, space));
    paragraph.remove_prefix(space + 1);
  }
  lines.push_back(paragraph);
  return lines;
}

}  // namespace chessboard::cli
