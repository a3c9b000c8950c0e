#pragma once

// A puzzle on a graph as strings of places, for the references that know of such graphs.

#include <cstdint>
#include <optional>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {

/// The first cells of an axis, or all cells row by row, which must become one of `goals`.
struct Transport {
  Line places;
  std::vector<Line> goals;
  std::vector<LinePair> edges;
  /// Where a solution keeps its potentials for this.
  std::vector<Potential> Potentials::* potentials = nullptr;
};

/// One for each axis with listed pairs, or one for adjacent cells. None under other rules.
std::vector<Transport> transports_of(const Board& board, const Rules& rules);
Transport transport_along(const Board& board, const Rules& rules, Axis axis);

/// The sum of the potential over the ones of `places`, less that over the ones of `goal`. Nothing
/// if it is no potential: it has another length, or is too steep across an edge.
std::optional<std::int64_t> fall_of(const Transport& transport, const Potential& potential,
                                    const Line& goal);

}  // namespace chessboard::properties
