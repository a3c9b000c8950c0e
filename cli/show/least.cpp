#include "show/least.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <chessboard/solve.hpp>

#include "properties/core/rule_table.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "show/sentences.hpp"
#include "show/story.hpp"

namespace chessboard::cli {
namespace {

using properties::Referee;
using properties::Track;

constexpr std::size_t max_spelled_cells = 32;
constexpr std::size_t max_summed_ones = 8;
constexpr std::size_t max_spelled_heights = 64;
constexpr std::string_view potentials_explained =
    "A potential gives each place a height, and two places that may swap differ by at most 1. So a "
    "swap lowers the total height of the ones by at most 1.";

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
std::vector<Stretch> closed_stretches(const Track& track, const std::vector<std::size_t>& pins) {
  std::vector<Stretch> stretches{{0, track.size() - 1}};
  const std::set<std::size_t> in_order(pins.begin(), pins.end());
  for (const std::size_t pin : in_order) {
    stretches.push_back({pin, pin});
  }
  for (std::size_t first = 0; const std::size_t pin : in_order) {
    if (!track.swaps_any_two() && first < pin) {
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

/// The heights are shown in rows of `width`.
Cost by_potential(const Potential& potential, std::size_t width, const std::string& cells,
                  const std::string& goal) {
  const auto total = [&](const std::string& line) {
    std::int64_t sum = 0;
    for (const std::size_t place : places_of_ones(line)) {
      sum += potential[place];
    }
    return sum;
  };
  std::string heights;
  for (std::size_t first = 0; first < potential.size() && potential.size() <= max_spelled_heights;
       first += width) {
    heights += fmt::format("{}{}", first == 0 ? "" : " / ",
                           fmt::join(std::span(potential).subspan(first, width), " "));
  }
  const auto swaps = static_cast<std::uint64_t>(total(cells) - total(goal));
  return {swaps, fmt::format("with the heights {}, the ones total {} and must total {}: {}",
                             heights.empty() ? "that --json prints" : heights, total(cells),
                             total(goal), counted(swaps, "swap"))};
}

Cost cost_over_pairs(const Board& board, const Track& track, Axis axis, const std::string& cells,
                     const std::string& goal, std::size_t start, const Potential& potential) {
  for (const auto& part : track.parts()) {
    if (properties::ones_in(cells, part) != properties::ones_in(goal, part)) {
      return {std::nullopt, describe_part(board, axis, start, part)};
    }
  }
  return by_potential(potential, cells.size(), cells, goal);
}

Cost cost_of(const Board& board, const Rules& rules, const Track& track, Axis axis,
             const std::string& cells, const std::string& goal, std::size_t start) {
  for (const Stretch stretch : closed_stretches(track, rules.pins(axis))) {
    const auto ones = [&](std::string_view all) {
      return std::ranges::count(all.substr(stretch.first, stretch.last - stretch.first + 1), '1');
    };
    if (ones(cells) != ones(goal)) {
      return {std::nullopt, describe_conflict(board, rules, axis, start, stretch)};
    }
  }
  if (!track.swaps_any_two()) {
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
                           const std::vector<Potential>& potentials,
                           std::vector<std::string>& paragraphs) {
  const std::string cells = properties::first_cells(board, axis);
  const std::array goals{properties::alternating('0', cells.size()),
                         properties::alternating('1', cells.size())};
  const std::string reads =
      fmt::format("{} 0 reads {}", axis == Axis::rows ? "Column" : "Row", spelled(cells));
  if (cells == goals[0] || cells == goals[1]) {
    paragraphs.push_back(
        fmt::format("{}, so the {} need no swap.", reads, properties::name_of(axis)));
    return 0;
  }
  paragraphs.push_back(fmt::format("{}, and only swaps of {} can make it alternate.", reads,
                                   properties::name_of(axis)));
  const Referee referee(properties::shape_of(board), rules);
  const Track& track = referee.along(axis);
  if (track.graph() != nullptr && std::ranges::count(paragraphs, potentials_explained) == 0) {
    paragraphs.emplace_back(potentials_explained);
  }
  const auto cost = [&](std::size_t start) {
    return track.graph() != nullptr
               ? cost_over_pairs(board, track, axis, cells, goals.at(start), start,
                                 potentials.at(start))
               : cost_of(board, rules, track, axis, cells, goals.at(start), start);
  };
  return compare({spelled(goals[0]), spelled(goals[1])}, {cost(0), cost(1)}, paragraphs);
}

std::vector<std::string> explain_line_swaps(const Board& board, const Rules& rules,
                                            const Potentials& potentials) {
  std::vector<std::string> paragraphs;
  const std::uint64_t rows = explain_axis(board, rules, Axis::rows, potentials.rows, paragraphs);
  const std::uint64_t columns =
      explain_axis(board, rules, Axis::columns, potentials.columns, paragraphs);
  paragraphs.push_back(fmt::format("No swap helps both, so the least is {} + {} = {}.", rows,
                                   columns, rows + columns));
  return paragraphs;
}

/// `potential` is null unless only adjacent cells swap.
Cost cost_in_cells(const Board& board, const Board& goal, const Potential* potential) {
  using namespace properties;
  if (ones_in(board) != ones_in(goal)) {
    return {std::nullopt, fmt::format("it needs {}, and the board holds {}",
                                      counted(ones_in(goal), "one"), ones_in(board))};
  }
  return potential != nullptr
             ? by_potential(*potential, board.columns(), row_by_row(board), row_by_row(goal))
             : by_pairs(differences(board, goal), "cell");
}

std::vector<std::string> explain_cell_swaps(const Board& board, const Rules& rules,
                                            const Potentials& potentials) {
  std::vector<std::string> paragraphs;
  if (!potentials.cells.empty()) {
    paragraphs.emplace_back(potentials_explained);
  }
  const std::vector<Board> goals = properties::goals(properties::shape_of(board), rules);
  const auto cost = [&](std::size_t goal) {
    return cost_in_cells(board, goals[goal],
                         potentials.cells.empty() ? nullptr : &potentials.cells.at(goal));
  };
  if (rules.target) {
    paragraphs.push_back(fmt::format("To the target: {}.", cost(0).reason));
    return paragraphs;
  }
  paragraphs.emplace_back("There are two chessboards.");
  const std::uint64_t least = compare({"the one with 0 at (0, 0)", "the one with 1 at (0, 0)"},
                                      {cost(0), cost(1)}, paragraphs);
  paragraphs.push_back(fmt::format("So the least is {}.", least));
  return paragraphs;
}

/// A nearest claim that leaves no wrong cell has none of its own.
Potentials potentials_of(const Board& board, const Rules& rules, const io::Claim& claim) {
  if (const auto* answer = std::get_if<Answer>(&claim)) {
    return std::get<Solution>(*answer).potentials;
  }
  return std::get<Solution>(solve(board, rules)).potentials;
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
        "so few. There is no short sum for this; `chessboard check` confirms it on a small board."};
  }
  if (moves_of(claim).empty()) {
    return {};
  }
  const Potentials potentials = potentials_of(board, rules, claim);
  return Referee(properties::shape_of(board), rules).swaps_cells()
             ? explain_cell_swaps(board, rules, potentials)
             : explain_line_swaps(board, rules, potentials);
}

}  // namespace chessboard::cli
