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
Route route_along(const Board& board, const Rules& rules, Axis axis, const Progress& progress) {
  const std::size_t rows = axis == Axis::rows ? board.rows() : 1;
  const std::size_t columns = axis == Axis::rows ? 1 : board.columns();
  return {transport::graph_of_lines(board, rules, axis), listed(rows, columns, &board),
          both_chessboards(rows, columns), progress};
}

std::uint64_t swaps_along(const PairsPlan::ForAxis& plan) {
  const auto* route = std::get_if<Route>(&plan);
  return route != nullptr ? route->swaps().value() : std::get<AxisPlan>(plan).swaps;
}

}  // namespace

std::uint64_t PairsPlan::swaps() const { return swaps_along(rows) + swaps_along(columns); }

// The closed forms ignore the pairs. What they find in the way is in the way of fewer swaps too.
std::variant<PairsPlan, Obstruction> plan_listed_pairs(const Board& board, const Rules& rules,
                                                       const Progress& progress) {
  const auto loose = plan_line_swaps(board, rules);
  if (const auto* obstruction = std::get_if<Obstruction>(&loose)) {
    return *obstruction;
  }
  PairsPlan plan{std::get<LinePlan>(loose).rows, std::get<LinePlan>(loose).columns};
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    if (rules.pairs(axis)) {
      Route route = route_along(board, rules, axis, progress);
      if (!route.swaps()) {
        return PinnedLines{.axis = axis,
                           .parts = {route.part_in_the_way(0), route.part_in_the_way(1)}};
      }
      (axis == Axis::rows ? plan.rows : plan.columns) = std::move(route);
    }
  }
  return plan;
}

// The cells are all one part, so only the count of ones can be in the way.
std::variant<AdjacentCellsPlan, Obstruction> plan_adjacent_cells(const Board& board,
                                                                 const Rules& rules,
                                                                 const Progress& progress) {
  const auto loose = plan_cell_swaps(board, rules);
  if (const auto* obstruction = std::get_if<Obstruction>(&loose)) {
    return *obstruction;
  }
  const std::size_t rows = board.rows();
  const std::size_t columns = board.columns();
  return AdjacentCellsPlan{{transport::graph_of_cells(board), listed(rows, columns, &board),
                            rules.target ? std::vector(1, listed(rows, columns, &*rules.target))
                                         : both_chessboards(rows, columns),
                            progress}};
}

void list_moves(const Board& board, const Rules& rules, const PairsPlan& plan, Solution& solution) {
  const auto list = [&](Axis axis, const PairsPlan::ForAxis& along,
                        std::vector<Potential>& potentials) {
    if (const auto* route = std::get_if<Route>(&along)) {
      route->for_each_swap(
          [&](Place a, Place b) { solution.moves.emplace_back(LineSwap{axis, a, b}); });
      potentials = route->potentials();
    } else {
      list_axis_moves(board, rules, axis, std::get<AxisPlan>(along), solution.moves);
    }
  };
  list(Axis::rows, plan.rows, solution.potentials.rows);
  list(Axis::columns, plan.columns, solution.potentials.columns);
}

void list_moves(const Board& board, const Rules& /*rules*/, const AdjacentCellsPlan& plan,
                Solution& solution) {
  const auto cell = [&](Place place) {
    return Cell{place / board.columns(), place % board.columns()};
  };
  plan.route.for_each_swap(
      [&](Place a, Place b) { solution.moves.emplace_back(CellSwap{cell(a), cell(b)}); });
  solution.potentials.cells = plan.route.potentials();
}

}  // namespace chessboard
