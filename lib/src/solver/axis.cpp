#include "solver/axis.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "bits.hpp"
#include "overloaded.hpp"
#include "solver/colours.hpp"
#include "solver/kernel.hpp"

namespace chessboard {
namespace {

/// What one alternating string costs (`impossible` if it cannot be had), and what is in its way.
struct Attempt {
  std::uint64_t swaps = kernel::impossible;
  Stretch conflict{};
};

Attempt ruled_out(std::size_t first, std::size_t last) { return {.conflict = {first, last}}; }

Attempt without_swaps(const Colours& colours, bool start) {
  for (std::size_t line = 0; line < colours.size(); ++line) {
    if (colours[line] != wanted(start, line)) {
      return ruled_out(line, line);
    }
  }
  return {.swaps = 0};
}

// The ones that a prefix has too many, or too few, must each cross its end, one a swap, and nothing
// else need cross. None can cross a pin.
Attempt with_adjacent_swaps(const Colours& colours, bool start, std::vector<std::size_t> walls) {
  walls.push_back(colours.size());
  std::ranges::sort(walls);
  std::uint64_t swaps = 0;
  std::size_t first = 0;
  for (const std::size_t wall : walls) {
    std::int64_t excess = 0;
    for (std::size_t line = first; line < wall; ++line) {
      excess += static_cast<int>(colours[line]) - static_cast<int>(wanted(start, line));
      swaps += static_cast<std::uint64_t>(std::abs(excess));
    }
    if (excess != 0) {
      return ruled_out(first, wall - 1);
    }
    first = wall + 1;
  }
  return {.swaps = swaps};
}

Attempt attempt(const Colours& colours, const AxisTrack& track, bool start,
                std::uint64_t free_swaps) {
  const auto if_pins_are_right = [&](auto then) {
    const auto wrong = std::ranges::find_if(
        track.pins, [&](std::size_t pin) { return colours[pin] != wanted(start, pin); });
    return wrong != track.pins.end() ? ruled_out(*wrong, *wrong) : then();
  };
  // A shortest list moves no line that is right, so pins that are right cost nothing.
  const auto any_two = [&] {
    return Attempt{.swaps = free_swaps, .conflict = {0, colours.size() - 1}};
  };
  const auto path = [&] {
    return with_adjacent_swaps(colours, start, {track.pins.begin(), track.pins.end()});
  };
  return std::visit(Overloaded{[&](Fixed) { return without_swaps(colours, start); },
                               [&](AnyTwo) { return if_pins_are_right(any_two); },
                               [&](Path) { return if_pins_are_right(path); }},
                    track.formula());
}

}  // namespace

std::variant<AxisPlan, Obstruction> plan_axis(const Board& board, const AxisTrack& track) {
  const Axis axis = track.axis;
  const Colours colours(board, axis);
  const auto ones = colours.tally();
  const Word length = colours.size();
  const Word free_swaps = kernel::axis_swaps(ones, length);
  if (free_swaps == kernel::impossible) {
    const Axis across = axis == Axis::rows ? Axis::columns : Axis::rows;
    return UnbalancedLine{.axis = across, .index = 0, .ones = ones.even + ones.odd};
  }
  const Word to_zero = kernel::swaps_to_start_with_zero(ones, length);
  const Word to_one = kernel::swaps_to_start_with_one(ones, length);
  if (std::holds_alternative<AnyTwo>(track.formula()) && track.pins.empty()) {
    return AxisPlan{.start = to_one < to_zero, .swaps = free_swaps};
  }
  const Attempt zero = attempt(colours, track, false, to_zero);
  const Attempt one = attempt(colours, track, true, to_one);
  const std::uint64_t swaps = std::min(zero.swaps, one.swaps);
  if (swaps == kernel::impossible) {
    return PinnedLines{.axis = axis, .conflicts = {zero.conflict, one.conflict}};
  }
  return AxisPlan{.start = one.swaps < zero.swaps, .swaps = swaps};
}

}  // namespace chessboard
