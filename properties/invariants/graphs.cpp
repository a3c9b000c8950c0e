// The rules that are solved on a graph: listed pairs of lines, and adjacent cells.

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "properties/core/library.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/transports.hpp"
#include "transport/route.hpp"

namespace chessboard::properties::laws {
namespace {

/// Each place starts at a height of its own, and sinks until no edge is too steep.
Potential any_potential(Choices& choices, const Transport& transport) {
  const std::size_t places = transport.places.size();
  const std::size_t rarity = choices.log_uniform(1, places);
  Potential potential(places);
  std::ranges::generate(
      potential, [&] { return choices.one_in(rarity) ? 0 : static_cast<std::int32_t>(places); });
  for (Potential before; before != potential;) {
    before = potential;
    for (const auto [a, b] : transport.edges) {
      potential[a] = std::min(potential[a], potential[b] + 1);
      potential[b] = std::min(potential[b], potential[a] + 1);
    }
  }
  return potential;
}

/// The best bound from a few potentials, and from their negatives.
std::uint64_t bound_on(Choices& choices, const Transport& transport) {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const Line& goal : transport.goals) {
    std::int64_t most = 0;
    for (int left = 4; left > 0; --left) {
      most = std::max(
          most, std::abs(fall_of(transport, any_potential(choices, transport), goal).value()));
    }
    least = std::min(least, most);
  }
  return static_cast<std::uint64_t>(least);
}

/// No rule lists pairs of cells, so this goes below the public functions.
Count cells_on_the_complete_graph(const Puzzle& puzzle) {
  const auto ones = [](const Board& board) {
    std::vector<bool> cells;
    std::ranges::transform(row_by_row(board), std::back_inserter(cells),
                           [](char cell) { return cell == '1'; });
    return cells;
  };
  std::vector<std::vector<bool>> ends;
  std::ranges::transform(goals(shape_of(puzzle.board), puzzle.rules), std::back_inserter(ends),
                         ones);
  const std::size_t cells = cells_in(puzzle.board);
  return transport::Route(transport::graph_of_lines(
                              Board(1, cells), {.column_pairs = all_pairs(cells)}, Axis::columns),
                          ones(puzzle.board), ends)
      .swaps();
}

/// The same swaps, as listed pairs and no other constraint.
Puzzle with_swaps_listed(Puzzle puzzle) {
  const Referee referee(puzzle);
  puzzle.rules = {.row_pairs = referee.edges(Axis::rows),
                  .column_pairs = referee.edges(Axis::columns)};
  return puzzle;
}

constexpr std::array graph_list{
    Invariant{
        .name = "potential",
        .statement =
            "Give each place a height, so that two places that may swap differ by at most 1. The "
            "answer is at least the change in the total height of the ones.",
        .rules = under::graphs,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Count swaps = answer(solver, puzzle);
              if (!swaps) {
                return vacuous();
              }
              SeededChoices choices = choices_for(puzzle);
              std::uint64_t bound = 0;
              for (const Transport& transport : transports_of(puzzle.board, puzzle.rules)) {
                bound += bound_on(choices, transport);
              }
              return *swaps >= bound ? held()
                                     : broken("it answers ", *swaps,
                                              ", and some heights show that it takes ", bound);
            },
    },
    Invariant{
        .name = "general-method",
        .statement =
            "Where a formula gives the answer, the flow gives the same on the graph of the "
            "swaps that those rules allow.",
        .rules = under::formulas_and_nearest,
        .range = {.max_side = 70},
        .most_fuzzed_cells = 256,
        .calls = {"count_swaps", "nearest"},
        .law =
            [](const Solver&, const Puzzle& puzzle) {
              const bool cells = puzzle.rules.moves == Moves::cells;
              if (cells && cells_in(puzzle.board) > 256) {
                return vacuous();
              }
              const Interval formula = interval(library(), puzzle);
              const Interval flow = cells ? exactly(cells_on_the_complete_graph(puzzle))
                                          : interval(library(), with_swaps_listed(puzzle));
              return formula.agrees_with(flow)
                         ? held()
                         : broken("the formula gives ", formula, ", and the flow ", flow);
            },
    },
};

}  // namespace

std::span<const Invariant> of_graphs() { return graph_list; }

}  // namespace chessboard::properties::laws
