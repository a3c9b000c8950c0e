#include "solver/graphs.hpp"

#include <cstddef>
#include <utility>
#include <vector>

#include "solver/cells.hpp"
#include "solver/colours.hpp"
#include "solver/lines.hpp"

namespace chessboard {
namespace {

using transport::Place;
using transport::Route;

/// `cell(row, column)` for each cell, row by row.
template <class Function>
std::vector<bool> listed(std::size_t rows, std::size_t columns, Function cell) {
  std::vector<bool> cells(rows * columns);
  for (std::size_t place = 0; place < cells.size(); ++place) {
    cells[place] = cell(place / columns, place % columns);
  }
  return cells;
}

std::vector<bool> listed(std::size_t rows, std::size_t columns, const Board* board) {
  return listed(rows, columns, [&](std::size_t r, std::size_t c) { return board->at(r, c); });
}

std::vector<std::vector<bool>> both_chessboards(std::size_t rows, std::size_t columns) {
  return {listed(rows, columns, [](std::size_t r, std::size_t c) { return wanted(false, r + c); }),
          listed(rows, columns, [](std::size_t r, std::size_t c) { return wanted(true, r + c); })};
}

/// The first column, or the first row, must become a chessboard.
Route route_along(const Board& board, const AxisTrack& track, const Progress& progress) {
  const std::size_t rows = track.axis == Axis::rows ? board.rows() : 1;
  const std::size_t columns = track.axis == Axis::rows ? 1 : board.columns();
  return {{rows * columns, track.graph()->edges},
          listed(rows, columns, &board),
          both_chessboards(rows, columns),
          progress};
}

std::uint64_t swaps_along(const PairsPlan::ForAxis& plan) {
  const auto* route = std::get_if<Route>(&plan);
  return route != nullptr ? route->swaps().value() : std::get<AxisPlan>(plan).swaps;
}

}  // namespace

std::uint64_t PairsPlan::swaps() const { return swaps_along(rows) + swaps_along(columns); }

// What is in the way of the looser formula is in the way of fewer swaps too.
std::variant<PairsPlan, Obstruction> plan_on_graphs(const Board& board, const LineTracks& tracks,
                                                    const Progress& progress) {
  const auto loose = plan_line_swaps(board, tracks);
  if (const auto* obstruction = std::get_if<Obstruction>(&loose)) {
    return *obstruction;
  }
  PairsPlan plan{std::get<LinePlan>(loose).rows, std::get<LinePlan>(loose).columns};
  for (const AxisTrack* track : {&tracks.rows, &tracks.columns}) {
    if (track->graph() != nullptr) {
      Route route = route_along(board, *track, progress);
      if (!route.swaps()) {
        return PinnedLines{.axis = track->axis,
                           .parts = {route.part_in_the_way(0), route.part_in_the_way(1)}};
      }
      (track->axis == Axis::rows ? plan.rows : plan.columns) = std::move(route);
    }
  }
  return plan;
}

// The cells are all one part, so only the count of ones can be in the way.
std::variant<AdjacentCellsPlan, Obstruction> plan_on_graphs(const Board& board,
                                                            const CellTrack& track,
                                                            const Progress& progress) {
  const auto loose = plan_cell_swaps(board, track);
  if (const auto* obstruction = std::get_if<Obstruction>(&loose)) {
    return *obstruction;
  }
  const std::size_t rows = board.rows();
  const std::size_t columns = board.columns();
  return AdjacentCellsPlan{{transport::Graph::grid(rows, columns), listed(rows, columns, &board),
                            track.target != nullptr
                                ? std::vector(1, listed(rows, columns, track.target))
                                : both_chessboards(rows, columns),
                            progress}};
}

void list_moves(const Board& board, const LineTracks& tracks, const PairsPlan& plan,
                Solution& solution) {
  const auto list = [&](const AxisTrack& track, const PairsPlan::ForAxis& along,
                        std::vector<Potential>& potentials) {
    if (const auto* route = std::get_if<Route>(&along)) {
      route->for_each_swap(
          [&](Place a, Place b) { solution.moves.emplace_back(LineSwap{track.axis, a, b}); });
      potentials = route->potentials();
    } else {
      list_axis_moves(board, track, std::get<AxisPlan>(along), solution.moves);
    }
  };
  list(tracks.rows, plan.rows, solution.potentials.rows);
  list(tracks.columns, plan.columns, solution.potentials.columns);
}

void list_moves(const Board& board, const CellTrack& /*track*/, const AdjacentCellsPlan& plan,
                Solution& solution) {
  const auto cell = [&](Place place) {
    return Cell{place / board.columns(), place % board.columns()};
  };
  plan.route.for_each_swap(
      [&](Place a, Place b) { solution.moves.emplace_back(CellSwap{cell(a), cell(b)}); });
  solution.potentials.cells = plan.route.potentials();
}

}  // namespace chessboard
