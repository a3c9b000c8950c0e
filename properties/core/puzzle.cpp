#include "properties/core/puzzle.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace chessboard::properties {

bool fits(const Range& range, Shape shape) {
  const auto [shorter, longer] = std::minmax(shape.rows, shape.columns);
  return range.min_side <= shorter && longer <= range.max_side &&
         (!range.square || shorter == longer);
}

Solver classic_solver(std::function<int(Cells&)> moves_to_chessboard, Range range) {
  const auto count = [function = std::move(moves_to_chessboard)](const Board& board, const Rules&) {
    Cells cells = board.to_cells();
    return count_from(function(cells));
  };
  return {.count = count, .range = range};
}

Solver cell_swap_solver(std::function<int(Cells&, Cells&)> min_swaps, Range range) {
  const auto count = [function = std::move(min_swaps)](const Board& board, const Rules& rules) {
    Cells from = board.to_cells();
    Cells to = rules.target.value().to_cells();
    return count_from(function(from, to));
  };
  return {.count = count, .families = {Family::cells_to_target}, .range = range};
}

Count count_from(int swaps) {
  if (swaps < -1) {
    throw std::range_error("it returned " + std::to_string(swaps));
  }
  return swaps == -1 ? Count{} : Count{swaps};
}

Board board_from_code(Shape shape, std::uint64_t code) {
  return board_of(shape, [&](std::size_t row, std::size_t column) {
    return ((code >> ((row * shape.columns) + column)) & 1U) != 0;
  });
}

Board board_from_text(const std::string& text) {
  Cells cells(1);
  for (const char letter : text) {
    if (letter == '/') {
      cells.emplace_back();
    } else {
      cells.back().push_back(letter - '0');
    }
  }
  return Board::from_cells(cells);
}

Board transposed(const Board& board) {
  return board_of({board.columns(), board.rows()},
                  [&](std::size_t r, std::size_t c) { return board.at(c, r); });
}

Puzzle transposed(Puzzle puzzle) {
  Rules& rules = puzzle.rules;
  std::swap(rules.pinned_rows, rules.pinned_columns);
  std::swap(rules.row_pairs, rules.column_pairs);
  if (rules.moves == Moves::rows || rules.moves == Moves::columns) {
    rules.moves = rules.moves == Moves::rows ? Moves::columns : Moves::rows;
  }
  change_boards(puzzle, [](const Board& board) { return transposed(board); });
  return puzzle;
}

}  // namespace chessboard::properties
