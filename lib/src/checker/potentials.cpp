// A swap moves at most a single one, across one edge. If a potential differs by at most 1 across
// each edge, a swap lowers its sum over the ones by at most 1. So the swaps are at least that sum
// on the board, less that sum on the goal. proofs/coq/Checker.v is this check, and is proved.

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "checker/claims.hpp"
#include "checker/edges.hpp"

namespace chessboard::checker {
namespace {

/// The places of one graph. `surplus(goal, place)` is the board's cell there less the goal's.
template <class Surplus>
Bound bound_from(const std::vector<Potential>& potentials, const std::string& name,
                 std::size_t goals, std::size_t places, const std::vector<LinePair>& edges,
                 Surplus surplus) {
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
    for (const auto [a, b] : edges) {
      if (std::abs(std::int64_t{potential[a]} - potential[b]) > 1) {
        return {.flaw = which + " differs by more than 1 between places " + std::to_string(a) +
                        " and " + std::to_string(b) + ", which may swap"};
      }
    }
    std::int64_t fall = 0;
    for (std::size_t place = 0; place < places; ++place) {
      fall += std::int64_t{potential[place]} * surplus(goal == 1, place);
    }
    bound.swaps = std::min(bound.swaps, fall);
  }
  return bound;
}

}  // namespace

Bound bound_from_potentials(const Board& board, const Rules& rules, Axis axis,
                            const std::vector<Potential>& potentials) {
  return bound_from(potentials, axis == Axis::rows ? "rows" : "columns", 2, board.lines(axis),
                    line_edges(board, rules, axis), [&](bool start, std::size_t line) {
                      return static_cast<int>(first_cell(board, axis, line)) -
                             static_cast<int>(alternating(start, line));
                    });
}

Bound bound_from_potentials(const Board& board, const Rules& rules,
                            const std::vector<Potential>& potentials) {
  return bound_from(potentials, "cells", rules.target ? 1 : 2, board.rows() * board.columns(),
                    cell_edges(board), [&](bool corner, std::size_t cell) {
                      const std::size_t row = cell / board.columns();
                      const std::size_t column = cell % board.columns();
                      return static_cast<int>(board.at(row, column)) -
                             static_cast<int>(goal_cell(rules, corner, row, column));
                    });
}

}  // namespace chessboard::checker
