#include "solver/lines.hpp"

#include <bit>
#include <cstddef>

#include "bits.hpp"
#include "solver/scan.hpp"
#include "vector/scan.hpp"

namespace chessboard {
namespace {

// A cell that fails the row test makes an odd rectangle with the first row and the first column.
OddRectangle odd_rectangle(const Board& board, std::size_t row) {
  std::size_t index = 0;
  while (odd_cells(board, row, index) == 0) {
    ++index;
  }
  const auto bit = static_cast<std::size_t>(std::countr_zero(odd_cells(board, row, index)));
  return {.top = 0, .left = 0, .bottom = row, .right = (index * word_bits) + bit};
}

}  // namespace

// If every row passes, a cell is its row's colour XOR its column's XOR the corner. Such a board is
// a chessboard exactly when both strings of colours alternate, and a swap changes only one of them.
std::variant<LinePlan, Obstruction> plan_line_swaps(const Board& board, const LineTracks& tracks) {
  const std::size_t odd_row =
      vector::pays_for(board) ? vector::first_odd_row(board) : scalar::first_odd_row(board);
  if (odd_row != board.rows()) {
    return odd_rectangle(board, odd_row);
  }
  const auto rows = plan_axis(board, tracks.rows);
  if (const auto* obstruction = std::get_if<Obstruction>(&rows)) {
    return *obstruction;
  }
  const auto columns = plan_axis(board, tracks.columns);
  if (const auto* obstruction = std::get_if<Obstruction>(&columns)) {
    return *obstruction;
  }
  return LinePlan{std::get<AxisPlan>(rows), std::get<AxisPlan>(columns)};
}

void list_moves(const Board& board, const LineTracks& tracks, const LinePlan& plan,
                Solution& solution) {
  list_axis_moves(board, tracks.rows, plan.rows, solution.moves);
  // The row swaps may have inverted the first row, but that inverts its goal too.
  list_axis_moves(board, tracks.columns, plan.columns, solution.moves);
}

}  // namespace chessboard
