// The flow, on the graphs of the rules that have a formula.

#include <algorithm>
#include <array>
#include <vector>

#include "properties/reference/game.hpp"
#include "properties/self_tests/library.hpp"
#include "properties/self_tests/self_test.hpp"
#include "transport/route.hpp"

namespace chessboard::properties::laws {
namespace {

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
  std::vector<transport::Edge> edges;
  for (transport::Place b = 0; b < cells; ++b) {
    for (transport::Place a = 0; a < b; ++a) {
      edges.push_back({a, b});
    }
  }
  return transport::Route({cells, edges}, ones(puzzle.board), ends).swaps();
}

/// The same swaps, as listed pairs and no other constraint.
Puzzle with_swaps_listed(Puzzle puzzle) {
  const Referee referee(puzzle);
  puzzle.rules = {.row_pairs = referee.along(Axis::rows).edges(),
                  .column_pairs = referee.along(Axis::columns).edges()};
  return puzzle;
}

constexpr std::array flow_list{
    SelfTest{
        .name = "general-method",
        .statement =
            "Where a formula gives the answer, the flow gives the same on the graph of the "
            "swaps that those rules allow.",
        .under = {.graph = no, .nearest = either},
        .range = {.max_side = 70},
        .most_fuzzed_cells = 256,
        .calls = {"count_swaps", "nearest"},
        .test =
            [](const Puzzle& puzzle) {
              const bool cells = traits_of(puzzle).cells;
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

std::span<const SelfTest> of_flow() { return flow_list; }

}  // namespace chessboard::properties::laws
