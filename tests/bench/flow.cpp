// Swaps on a graph, beside two of LEMON's algorithms for flows. Each builds its own graph.
// These are named flow/CASE/METHOD, and `./run bench` runs each alone, since some take minutes.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "lemon/flows.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard {
namespace {

using properties::Puzzle;

std::uint64_t by_the_library(const Puzzle& puzzle) {
  return count_swaps(puzzle.board, puzzle.rules).value();
}

/// A puzzle with listed pairs has one row here, so its columns are its cells.
by_lemon::Edges swaps_of(const Puzzle& puzzle) {
  by_lemon::Edges edges;
  if (puzzle.rules.column_pairs) {
    for (const auto& [a, b] : *puzzle.rules.column_pairs) {
      edges.emplace_back(a, b);
    }
    return edges;
  }
  const std::size_t width = puzzle.board.columns();
  for (std::size_t cell = 0; cell < puzzle.board.rows() * width; ++cell) {
    if (cell % width != 0) {
      edges.emplace_back(cell - 1, cell);
    }
    if (cell >= width) {
      edges.emplace_back(cell - width, cell);
    }
  }
  return edges;
}

template <auto algorithm>
std::uint64_t by_lemons(const Puzzle& puzzle) {
  const properties::Line cells = properties::row_by_row(puzzle.board);
  by_lemon::Supplies supplies;
  for (const bool corner : {false, true}) {
    const properties::Line goal = properties::row_by_row(
        properties::chessboard_of(properties::shape_of(puzzle.board), corner));
    std::vector<int>& supply = supplies.emplace_back(cells.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      supply[cell] = cells[cell] - goal[cell];
    }
  }
  return algorithm(swaps_of(puzzle), supplies);
}

Board ones_on_one_side(properties::Shape shape) {
  return properties::board_of(
      shape, [=](std::size_t, std::size_t column) { return column < shape.columns / 2; });
}

Board ones_at_random(properties::Shape shape) {
  properties::SeededChoices choices(1);
  return properties::scattered_cells(choices, ones_on_one_side(shape));
}

void add_flows(const std::string& name, const std::function<Puzzle()>& make) {
  for (const auto& [method, count] :
       {std::pair{"ours", &by_the_library},
        std::pair{"network-simplex", &by_lemons<by_lemon::network_simplex>},
        std::pair{"cost-scaling", &by_lemons<by_lemon::cost_scaling>}}) {
    const auto run = [make, swaps = count](benchmark::State& state) {
      const Puzzle puzzle = make();
      for ([[maybe_unused]] auto iteration : state) {
        state.SetLabel(std::to_string(swaps(puzzle)));
      }
    };
    benchmark::RegisterBenchmark(("flow/" + name + '/' + method).c_str(), run);
  }
}

[[maybe_unused]] const bool flows_registered = [] {
  const Rules cells{.moves = Moves::cells, .adjacent = true};
  for (const std::size_t side : {102U, 324U, 1024U}) {
    add_flows("random-" + std::to_string(side),
              [=] { return Puzzle{ones_at_random({side, side}), cells}; });
  }
  for (const std::size_t side : {324U, 1024U}) {
    add_flows("one_side-" + std::to_string(side),
              [=] { return Puzzle{ones_on_one_side({side, side}), cells}; });
  }
  const auto add_listed = [](const std::string& name, std::size_t lines, bool as_a_path) {
    add_flows(name + std::to_string(lines), [=] {
      return Puzzle{ones_at_random({1, lines}),
                    {.column_pairs = properties::all_pairs(lines, as_a_path)}};
    });
  };
  add_listed("path-", std::size_t{1} << 16U, true);
  add_listed("path-", std::size_t{1} << 20U, true);
  add_listed("complete-", 1000, false);
  add_listed("complete-", 4000, false);
  return true;
}();

}  // namespace
}  // namespace chessboard
