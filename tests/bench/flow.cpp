// Adjacent cells on a 256 x 256 board, beside LEMON's network simplex. Each builds its own graph.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include "properties/generators/puzzles.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard {
namespace {

constexpr int flow_side = 256;
constexpr properties::Shape flow_shape{flow_side, flow_side};

std::uint64_t by_the_library(const Board& board) {
  return count_swaps(board, {.moves = Moves::cells, .adjacent = true}).value();
}

std::uint64_t by_lemon(const Board& board) {
  using Digraph = lemon::SmartDigraph;
  Digraph graph;
  for (int cell = 0; cell < flow_side * flow_side; ++cell) {
    const Digraph::Node node = graph.addNode();
    for (const int other : {cell % flow_side == 0 ? -1 : cell - 1, cell - flow_side}) {
      if (other >= 0) {
        graph.addArc(node, Digraph::nodeFromId(other));
        graph.addArc(Digraph::nodeFromId(other), node);
      }
    }
  }
  const properties::Line cells = properties::row_by_row(board);
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (const bool corner : {false, true}) {
    const properties::Line goal =
        properties::row_by_row(properties::chessboard_of(flow_shape, corner));
    Digraph::NodeMap<int> supply(graph);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      supply[Digraph::nodeFromId(static_cast<int>(cell))] = cells[cell] - goal[cell];
    }
    // Every arc costs 1 unless it is told otherwise.
    lemon::NetworkSimplex<Digraph> simplex(graph);
    simplex.supplyMap(supply).run();
    least = std::min(least, static_cast<std::uint64_t>(simplex.totalCost()));
  }
  return least;
}

void add_flows(const std::string& work, const Board& board) {
  for (const auto& [name, method] :
       {std::pair{"/ours", &by_the_library}, std::pair{"/against", &by_lemon}}) {
    const auto run = [board, count = method,
                      expected = properties::Count{}](benchmark::State& state) mutable {
      expected = expected ? expected : by_the_library(board);
      for ([[maybe_unused]] auto iteration : state) {
        if (count(board) != expected) {
          state.SkipWithError("the two flows disagree");
        }
      }
    };
    benchmark::RegisterBenchmark((work + name).c_str(), run)
        ->Unit(benchmark::kMillisecond)
        ->Repetitions(5);
  }
}

// With four times the cells, to show how the time grows.
void larger_flow(benchmark::State& state) {
  properties::SeededChoices choices(1);
  const Board board = properties::scattered_cells(
      choices, properties::chessboard_of({2 * flow_shape.rows, 2 * flow_shape.columns}, false));
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(by_the_library(board));
  }
}

[[maybe_unused]] const bool flows_registered = [] {
  properties::SeededChoices choices(1);
  const Board one_side = properties::board_of(
      flow_shape, [](std::size_t, std::size_t column) { return column < flow_side / 2; });
  add_flows("flow-random", properties::scattered_cells(choices, one_side));
  add_flows("flow-one-side", one_side);
  benchmark::RegisterBenchmark("flow-512/random", larger_flow)->Repetitions(2);
  return true;
}();

}  // namespace
}  // namespace chessboard
