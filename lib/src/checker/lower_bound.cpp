#include <algorithm>
#include <array>
#include <limits>

#include "checker/claims.hpp"
#include "overloaded.hpp"

namespace chessboard::checker {
namespace {

constexpr std::uint64_t unreachable = std::numeric_limits<std::uint64_t>::max();

// The places must come to hold what the goal wants, and only swaps of their own track reorder them.
// Each of these bounds the swaps to one goal.

// A swap takes at most one misplaced one away, and keeps the number of ones. A pin must be right.
std::uint64_t misplaced_ones(const Track& track, std::size_t goal) {
  std::uint64_t ones = 0;
  std::uint64_t zeros = 0;
  bool stuck = false;
  track.walk(goal, [&](std::size_t place, bool cell, bool wanted) {
    if (cell != wanted) {
      ++(cell ? ones : zeros);
      stuck = stuck || track.is_pinned(place);
    }
  });
  return ones == zeros && !stuck ? ones : unreachable;
}

// A swap moves the k-th one by at most one place, for one k.
std::uint64_t steps_of_the_ones(const Track& track, std::size_t goal) {
  if (misplaced_ones(track, goal) == unreachable) {
    return unreachable;
  }
  std::vector<std::size_t> ones;
  std::vector<std::size_t> wanted_ones;
  ones.reserve((track.size() / 2) + 1);
  wanted_ones.reserve(ones.capacity());
  track.walk(goal, [&](std::size_t place, bool cell, bool wanted) {
    if (cell) {
      ones.push_back(place);
    }
    if (wanted) {
      wanted_ones.push_back(place);
    }
  });
  std::uint64_t steps = 0;
  for (std::size_t k = 0; k < ones.size(); ++k) {
    steps += std::max(ones[k], wanted_ones[k]) - std::min(ones[k], wanted_ones[k]);
  }
  return steps;
}

Bound bound_of(const Track& track, const std::vector<Potential>& potentials) {
  const auto least = [&](auto swaps_to) {
    return Bound{.swaps =
                     static_cast<std::int64_t>(std::min(swaps_to(track, 0), swaps_to(track, 1)))};
  };
  return std::visit(Overloaded{[&](AnyTwo) { return least(misplaced_ones); },
                               [&](Path) { return least(steps_of_the_ones); },
                               [&](const Graph& graph) {
                                 return bound_from_potentials(track, graph, potentials);
                               }},
                    track.swaps);
}

}  // namespace

Bound swaps_at_least(const std::vector<Track>& tracks, const Potentials& potentials) {
  const std::array given{&potentials.rows, &potentials.columns, &potentials.cells};
  std::size_t unused = potentials.rows.size() + potentials.columns.size() + potentials.cells.size();
  Bound sum;
  for (const Track& track : tracks) {
    const std::vector<Potential>& own = *given.at(static_cast<std::size_t>(track.places));
    unused -= std::holds_alternative<Graph>(track.swaps) ? own.size() : 0;
    const Bound bound = bound_of(track, own);
    sum = {.flaw = sum.flaw ? sum.flaw : bound.flaw, .swaps = sum.swaps + bound.swaps};
  }
  if (unused != 0) {
    return {.flaw = "potentials belong only to an axis with listed pairs, and to adjacent cells"};
  }
  return sum;
}

}  // namespace chessboard::checker
