#include "properties/core/puzzle.hpp"

#include <algorithm>

namespace chessboard::properties {

Family family_of(const Puzzle& puzzle) {
  if (puzzle.nearest) {
    return Family::nearest;
  }
  if (puzzle.rules.moves == Moves::cells) {
    return puzzle.rules.target ? Family::cells_to_target : Family::cells_to_chessboard;
  }
  return puzzle.rules == Rules{} ? Family::classic : Family::constrained;
}

bool fits(const Range& range, Shape shape) {
  const auto [shorter, longer] = std::minmax(shape.rows, shape.columns);
  return range.min_side <= shorter && longer <= range.max_side &&
         (!range.square || shorter == longer);
}

bool takes(const Solver& solver, Family family) {
  const bool answers = family == Family::nearest ? bool{solver.nearest} : bool{solver.count};
  return answers && std::ranges::find(solver.families, family) != solver.families.end();
}

Board board_from_code(Shape shape, std::uint64_t code) {
  return board_of(shape, [&](std::size_t row, std::size_t column) {
    return ((code >> ((row * shape.columns) + column)) & 1U) != 0;
  });
}

Board board_from_text(const std::string& text) {
  std::vector<std::vector<int>> cells(1);
  for (const char letter : text) {
    if (letter == '/') {
      cells.emplace_back();
    } else {
      cells.back().push_back(letter - '0');
    }
  }
  return Board::from_cells(cells);
}

std::vector<std::vector<int>> cells_of(const Board& board) {
  std::vector<std::vector<int>> cells(board.rows(), std::vector<int>(board.columns()));
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      cells[row][column] = board.at(row, column) ? 1 : 0;
    }
  }
  return cells;
}

const Solver& library() {
  static const Solver solver{
      .count = count_swaps,
      .solve = chessboard::solve,
      .nearest = [](const Board& board,
                    const Rules& rules) { return nearest(board, rules, [] { return true; }); },
      .families = {Family::classic, Family::constrained, Family::cells_to_target,
                   Family::cells_to_chessboard, Family::nearest}};
  return solver;
}

}  // namespace chessboard::properties
