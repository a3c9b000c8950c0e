#include "properties/core/puzzle.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace chessboard::properties {

Family family_of(const Puzzle& puzzle) {
  if (puzzle.nearest) {
    return has_graph(puzzle.rules) ? Family::nearest_on_a_graph : Family::nearest;
  }
  if (puzzle.rules.row_pairs || puzzle.rules.column_pairs) {
    return Family::listed_pairs;
  }
  if (puzzle.rules.moves == Moves::cells && puzzle.rules.adjacent) {
    return Family::adjacent_cells;
  }
  if (puzzle.rules.moves == Moves::cells) {
    return puzzle.rules.target ? Family::cells_to_target : Family::cells_to_chessboard;
  }
  return puzzle.rules == Rules{} ? Family::classic : Family::constrained;
}

std::string_view name_of(Family family) {
  constexpr std::array names{"classic", "constrained",  "cells-to-target", "cells-to-chessboard",
                             "nearest", "listed-pairs", "adjacent-cells",  "nearest-on-a-graph"};
  return names.at(static_cast<std::size_t>(family));
}

bool fits(const Range& range, Shape shape) {
  const auto [shorter, longer] = std::minmax(shape.rows, shape.columns);
  return range.min_side <= shorter && longer <= range.max_side &&
         (!range.square || shorter == longer);
}

bool takes(const Solver& solver, Family family) {
  const bool answers = is_nearest(family) ? bool{solver.nearest} : bool{solver.count};
  return answers && std::ranges::find(solver.families, family) != solver.families.end();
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

Cells cells_of(const Board& board) {
  Cells cells(board.rows(), std::vector<int>(board.columns()));
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      cells[row][column] = board.at(row, column) ? 1 : 0;
    }
  }
  return cells;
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
  if (rules.target) {
    rules.target = transposed(*rules.target);
  }
  puzzle.board = transposed(puzzle.board);
  return puzzle;
}

}  // namespace chessboard::properties
