#pragma once

// The checker reads cells one at a time and includes nothing from solver/, transport/ or vector/:
// a fault in the solver cannot hide itself here. It trusts no index in a claim.

#include <cstdint>
#include <vector>

#include <chessboard/check.hpp>

#include "checker/tracks.hpp"

namespace chessboard::checker {

Flaw check_obstruction(const std::vector<Track>& tracks, const Obstruction& claim);

/// Plays the moves, and counts the cells that then differ from the (nearer) goal.
struct Replay {
  Flaw flaw;
  std::uint64_t wrong_cells = 0;
};
Replay replay(const std::vector<Track>& tracks, const std::vector<Move>& moves);

/// No list of moves that reaches the goal is shorter, unless there is a flaw in the potentials.
struct Bound {
  Flaw flaw{};
  std::int64_t swaps = 0;
};
/// Requires that some list reaches the goal.
Bound swaps_at_least(const std::vector<Track>& tracks, const Potentials& potentials);
Bound bound_from_potentials(const Track& track, const Graph& graph,
                            const std::vector<Potential>& potentials);

}  // namespace chessboard::checker
