// A swap moves at most a single one, across one edge. If a potential differs by at most 1 across
// each edge, a swap lowers its sum over the ones by at most 1. So the swaps are at least that sum
// on the board, less that sum on the goal. proofs/coq/Checker.v is this check, and is proved.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "checker/claims.hpp"

namespace chessboard::checker {

Bound bound_from_potentials(const Track& track, const Graph& graph,
                            const std::vector<Potential>& potentials) {
  const std::string name =
      std::array{"rows", "columns", "cells"}.at(static_cast<std::size_t>(track.places));
  const std::size_t goals = track.goals();
  const std::size_t places = track.size();
  if (potentials.size() != goals) {
    return {.flaw = "the " + name + " need a potential for each goal: " + std::to_string(goals) +
                    ", not " + std::to_string(potentials.size())};
  }
  Bound bound{.swaps = std::numeric_limits<std::int64_t>::max()};
  for (std::size_t goal = 0; goal < goals; ++goal) {
    const Potential& potential = potentials[goal];
    const std::string which = "potential " + std::to_string(goal) + " of the " + name;
    if (potential.size() != places) {
      return {.flaw = which + " has " + std::to_string(potential.size()) + " numbers, not " +
                      std::to_string(places)};
    }
    for (const auto& [a, b] : graph.edges) {
      if (std::abs(std::int64_t{potential[a]} - potential[b]) > 1) {
        return {.flaw = which + " differs by more than 1 between places " + std::to_string(a) +
                        " and " + std::to_string(b) + ", which may swap"};
      }
    }
    std::int64_t fall = 0;
    track.walk(goal, [&](std::size_t place, bool cell, bool wanted) {
      fall += std::int64_t{potential[place]} * (static_cast<int>(cell) - static_cast<int>(wanted));
    });
    bound.swaps = std::min(bound.swaps, fall);
  }
  return bound;
}

}  // namespace chessboard::checker
