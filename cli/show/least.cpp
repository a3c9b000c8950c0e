#include "show/least.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/certificate/names.hpp"
#include "properties/reference/lines.hpp"
#include "show/story.hpp"
#include "show/words.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t max_spelled_cells = 32;
constexpr std::size_t max_summed_ones = 8;

/// What one goal costs, if it can be reached, and why.
struct Cost {
  std::optional<std::uint64_t> swaps;
  std::string reason;
};

std::string spelled(const std::string& cells) {
  return cells.size() <= max_spelled_cells ? cells : cells.substr(0, 8) + "...";
}

std::vector<std::size_t> places_of_ones(const std::string& cells) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (cells[place] == '1') {
      places.push_back(place);
    }
  }
  return places;
}

/// The stretches whose ones no allowed swap changes in number.
std::vector<Stretch> closed_stretches(const Rules& rules, Axis axis, std::size_t length) {
  std::vector<Stretch> stretches{{0, length - 1}};
  std::vector<std::size_t> pins = rules.pins(axis);
  std::ranges::sort(pins);
  for (const std::size_t pin : pins) {
    stretches.push_back({pin, pin});
  }
  for (std::size_t first = 0; const std::size_t pin : pins) {
    if (rules.adjacent && first < pin) {
      stretches.push_back({first, pin - 1});
    }
    first = pin + 1;
  }
  return stretches;
}

Cost by_pairs(std::uint64_t wrong, std::string_view noun) {
  return {wrong / 2, fmt::format("{} differ, and a swap mends at most two: {} / 2 = {}",
                                 counted(wrong, noun), wrong, counted(wrong / 2, "swap"))};
}

Cost by_distance(const std::string& cells, const std::string& goal) {
  const std::vector<std::size_t> from = places_of_ones(cells);
  const std::vector<std::size_t> to = places_of_ones(goal);
  std::vector<std::size_t> distances;
  std::uint64_t sum = 0;
  for (std::size_t index = 0; index < from.size(); ++index) {
    distances.push_back(std::max(from[index], to[index]) - std::min(from[index], to[index]));
    sum += distances.back();
  }
  const std::string_view rate = "a swap moves a single 1 by one place";
  if (from.size() > max_summed_ones) {
    return {sum, fmt::format("its {} ones must travel {} in all, and {}: {}", from.size(),
                             counted(sum, "place"), rate, counted(sum, "swap"))};
  }
  const std::string terms =
      from.size() > 1 ? fmt::format("{} = ", fmt::join(distances, " + ")) : "";
  return {sum, fmt::format("the {} at {} must go to {}, and {}: {}{}",
                           from.size() > 1 ? "ones" : "one", fmt::join(from, ", "),
                           fmt::join(to, ", "), rate, terms, counted(sum, "swap"))};
}

Cost cost_of(const Board& board, const Rules& rules, Axis axis, const std::string& cells,
             std::size_t start) {
  const std::string goal = properties::alternating(start == 0 ? '0' : '1', cells.size());
  for (const Stretch stretch : closed_stretches(rules, axis, cells.size())) {
    const auto ones = [&](std::string_view all) {
      return std::ranges::count(all.substr(stretch.first, stretch.last - stretch.first + 1), '1');
    };
    if (ones(cells) != ones(goal)) {
      return {std::nullopt, describe_conflict(board, rules, axis, start, stretch)};
    }
  }
  if (rules.adjacent) {
    return by_distance(cells, goal);
  }
  return by_pairs(properties::differences(cells, goal), "place");
}

/// Adds a paragraph for each goal, and returns the least cost.
std::uint64_t compare(const std::array<std::string, 2>& goals, const std::array<Cost, 2>& costs,
                      std::vector<std::string>& paragraphs) {
  std::uint64_t least = UINT64_MAX;
  for (std::size_t index = 0; index < costs.size(); ++index) {
    const auto& [swaps, reason] = costs.at(index);
    paragraphs.push_back(
        fmt::format("- {} {}: {}.", swaps ? "To" : "Not", goals.at(index), reason));
    least = std::min(least, swaps.value_or(least));
  }
  return least;
}

std::uint64_t explain_axis(const Board& board, const Rules& rules, Axis axis,
                           std::vector<std::string>& paragraphs) {
  const std::string cells = properties::first_cells(board, axis);
  const std::array goals{properties::alternating('0', cells.size()),
                         properties::alternating('1', cells.size())};
  const std::string reads =
      fmt::format("{} 0 reads {}", axis == Axis::rows ? "Column" : "Row", spelled(cells));
  if (cells == goals[0] || cells == goals[1]) {
    paragraphs.push_back(fmt::format("{}, so the {} need no swap.", reads, io::name_of(axis)));
    return 0;
  }
  paragraphs.push_back(
      fmt::format("{}, and only swaps of {} can make it alternate.", reads, io::name_of(axis)));
  return compare({spelled(goals[0]), spelled(goals[1])},
                 {cost_of(board, rules, axis, cells, 0), cost_of(board, rules, axis, cells, 1)},
                 paragraphs);
}

std::vector<std::string> explain_line_swaps(const Board& board, const Rules& rules) {
  std::vector<std::string> paragraphs;
  const std::uint64_t rows = explain_axis(board, rules, Axis::rows, paragraphs);
  const std::uint64_t columns = explain_axis(board, rules, Axis::columns, paragraphs);
  paragraphs.push_back(fmt::format("No swap helps both, so the least is {} + {} = {}.", rows,
                                   columns, rows + columns));
  return paragraphs;
}

template <class Goal>
Cost cost_in_cells(const Board& board, const Goal& goal) {
  std::uint64_t ones = 0;
  std::uint64_t needed = 0;
  std::uint64_t wrong = 0;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      ones += board.at(row, column) ? 1U : 0U;
      needed += goal(row, column) ? 1U : 0U;
      wrong += board.at(row, column) != goal(row, column) ? 1U : 0U;
    }
  }
  return ones == needed ? by_pairs(wrong, "cell")
                        : Cost{std::nullopt, fmt::format("it needs {}, and the board holds {}",
                                                         counted(needed, "one"), ones)};
}

std::vector<std::string> explain_cell_swaps(const Board& board, const Rules& rules) {
  if (const auto& target = rules.target) {
    const Cost cost =
        cost_in_cells(board, [&](std::size_t r, std::size_t c) { return target->at(r, c); });
    return {fmt::format("To the target: {}.", cost.reason)};
  }
  const auto to_chessboard = [&](std::size_t corner) {
    return cost_in_cells(board,
                         [=](std::size_t r, std::size_t c) { return (corner + r + c) % 2 == 1; });
  };
  std::vector<std::string> paragraphs{"There are two chessboards."};
  const std::uint64_t least = compare({"the one with 0 at (0, 0)", "the one with 1 at (0, 0)"},
                                      {to_chessboard(0), to_chessboard(1)}, paragraphs);
  paragraphs.push_back(fmt::format("So the least is {}.", least));
  return paragraphs;
}

}  // namespace

std::vector<std::string> why_least(const Board& board, const Rules& rules, const io::Claim& claim) {
  const auto* nearest = std::get_if<Nearest>(&claim);
  if (nearest != nullptr && !nearest->exact) {
    return {};
  }
  if (nearest != nullptr && nearest->wrong_cells != 0) {
    return {
        "The search ran to its end: no swaps leave fewer wrong cells, and no fewer swaps leave "
        "so few. There is no short sum for this; `chessboard check --optimal` searches again."};
  }
  if (moves_of(claim).empty()) {
    return {};
  }
  return rules.moves == Moves::cells ? explain_cell_swaps(board, rules)
                                     : explain_line_swaps(board, rules);
}

}  // namespace chessboard::cli
