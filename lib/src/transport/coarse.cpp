// From far away a board looks like a coarser one, whose cells are its blocks of 2 x 2. That board's
// flow, stretched, is nearly right, and only local corrections remain.

#include <algorithm>

#include "transport/flow.hpp"

namespace chessboard::transport {
namespace {

// Twice the mean of the blocks that a cell lies between. A step changes two of the four terms, by
// at most 1 each, and rounding down keeps that so.
void stretch_potential(const Graph& blocks, const Flow& coarse, Place width, Flow& fine) {
  const Place columns = blocks.grid_width();
  const Place rows = blocks.places() / columns;
  for (Place cell = 0; cell < fine.potential.size(); ++cell) {
    for (const Place row : {cell / width, (cell / width) + 1}) {
      for (const Place column : {cell % width, (cell % width) + 1}) {
        fine.potential[cell] += coarse.potential[(std::min(row / 2, rows - 1) * columns) +
                                                 std::min(column / 2, columns - 1)];
      }
    }
    fine.potential[cell] >>= 1;
  }
}

/// Sends ones from `first` over two steps of the same length, or back if they are negative.
void cross(const Graph& graph, Place first, Place step, std::int32_t ones, Flow& flow) {
  for (const Place from : {first, first + step}) {
    const auto arc = std::ranges::find(graph.arcs_from(from), from + step, &Arc::to);
    flow.along[arc->id] += ones;
    flow.along[arc->id ^ 1U] -= ones;
  }
}

// Two lanes lead from a block to the next. The first runs as steeply as the coarse edge does. The
// second takes half of the ones if it does too.
void stretch_crossings(const Graph& blocks, const Flow& coarse, const Graph& graph, Flow& fine) {
  const Place width = graph.grid_width();
  const Place columns = blocks.grid_width();
  for (std::size_t index = 0; index < blocks.edges().size(); ++index) {
    const Edge& edge = blocks.edges()[index];
    const bool down = edge.b - edge.a == columns;
    const Place step = down ? width : 1;
    const Place first = 2 * ((edge.a / columns * width) + (edge.a % columns));
    const Place second = first + (down ? 1 : width);
    const auto fall = [&](Place from) {
      return fine.potential[from] - fine.potential[from + (2 * step)];
    };
    const bool has_second = down ? second % width != 0 : second < graph.places();
    const std::int32_t ones = coarse.along[2 * index];
    const std::int32_t shared = has_second && fall(second) == fall(first) ? ones / 2 : 0;
    cross(graph, first, step, ones - shared, fine);
    cross(graph, has_second ? second : first, step, shared, fine);
  }
}

}  // namespace

std::optional<Flow> first_guess(const Graph& graph, const Surplus& surplus,
                                const KeepFlowing& keep_flowing) {
  constexpr Place fewest_cells = 64;
  Flow fine{.along = std::vector<std::int32_t>(2 * graph.edges().size()),
            .potential = std::vector<std::int64_t>(graph.places())};
  const Place width = graph.grid_width();
  if (width == 0 || graph.places() < fewest_cells) {
    return fine;
  }
  const Graph blocks = Graph::grid(((graph.places() / width) + 1) / 2, (width + 1) / 2);
  Surplus of_blocks(blocks.places());
  for (Place cell = 0; cell < graph.places(); ++cell) {
    of_blocks[(cell / width / 2 * blocks.grid_width()) + (cell % width / 2)] += surplus[cell];
  }
  const std::optional<Flow> coarse = cheapest_flow(
      blocks, of_blocks, [&](double /*done*/) { return !keep_flowing || keep_flowing(0); });
  if (!coarse) {
    return std::nullopt;
  }
  stretch_potential(blocks, *coarse, width, fine);
  stretch_crossings(blocks, *coarse, graph, fine);
  return fine;
}

}  // namespace chessboard::transport
