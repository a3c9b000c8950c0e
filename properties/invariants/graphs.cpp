// The rules that are solved on a graph: listed pairs of lines, and adjacent cells.

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "properties/invariants/laws.hpp"
#include "properties/reference/tracks.hpp"

namespace chessboard::properties::laws {
namespace {

/// Each place starts at a height of its own, and sinks until no edge is too steep.
Potential any_potential(Choices& choices, const Track& track) {
  const std::size_t places = track.size();
  const std::size_t rarity = choices.log_uniform(1, places);
  Potential potential(places);
  std::ranges::generate(
      potential, [&] { return choices.one_in(rarity) ? 0 : static_cast<std::int32_t>(places); });
  for (Potential before; before != potential;) {
    before = potential;
    for (const auto [a, b] : *track.graph()) {
      potential[a] = std::min(potential[a], potential[b] + 1);
      potential[b] = std::min(potential[b], potential[a] + 1);
    }
  }
  return potential;
}

/// The best bound from a few potentials, and from their negatives.
std::uint64_t bound_on(Choices& choices, const Track& track, const Puzzle& puzzle) {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const Line& goal : track.goal_lines(puzzle.rules.target)) {
    std::int64_t most = 0;
    for (int left = 4; left > 0; --left) {
      most = std::max(most, std::abs(fall_of(*track.graph(), any_potential(choices, track),
                                             track.line_on(puzzle.board), goal)
                                         .value()));
    }
    least = std::min(least, most);
  }
  return static_cast<std::uint64_t>(least);
}

constexpr std::array graph_list{
    Invariant{
        .name = "potential",
        .statement =
            "Give each place a height, so that two places that may swap differ by at most 1. The "
            "answer is at least the change in the total height of the ones.",
        .under = {.graph = yes},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count swaps = answer(solver, puzzle);
              if (!swaps) {
                return vacuous();
              }
              SeededChoices choices = choices_for(puzzle);
              std::uint64_t bound = 0;
              for (const Track& track : tracks_of(shape_of(puzzle.board), puzzle.rules)) {
                bound += track.graph() != nullptr ? bound_on(choices, track, puzzle) : 0;
              }
              return *swaps >= bound ? held()
                                     : broken("it answers ", *swaps,
                                              ", and some heights show that it takes ", bound);
            },
    },
};

}  // namespace

std::span<const Invariant> of_graphs() { return graph_list; }

}  // namespace chessboard::properties::laws
