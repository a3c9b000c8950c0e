#include "proof/boards.hpp"

#include <array>
#include <bit>

#include "engine/arithmetic.hpp"

namespace chessboard::compiled {
namespace {

Word impossible() { return ~number(0); }

/// The fewest swaps that make a line alternate, or -1.
Word axis_answer(std::span<const Bit> line) {
  std::array<Word, 2> ones;  // At even places, and at odd.
  for (std::size_t place = 0; place < line.size(); ++place) {
    ones[place % 2] = ones[place % 2] + Word(line[place], 64);
  }
  Word fewest = impossible();
  for (const std::size_t misplaced : {0U, 1U}) {
    const Bit fits = equal(ones[0] + ones[1], number((line.size() + misplaced) / 2));
    fewest = select(fits & less(ones[misplaced], fewest), ones[misplaced], fewest);
  }
  return fewest;
}

/// Gives the first column its variables, and every other cell the colour that is foretold.
void complete_from_first_row(Grid& board) {
  for (std::size_t row = 1; row < board.rows; ++row) {
    board.at(row, 0) = Diagram::variable();
    for (std::size_t column = 1; column < board.columns; ++column) {
      board.at(row, column) = board.foretold(row, column);
    }
  }
}

}  // namespace

std::vector<Shape> shapes_between(std::size_t shortest, std::size_t longest) {
  std::vector<Shape> shapes;
  for (std::size_t side = shortest; side <= longest; ++side) {
    for (std::size_t other = shortest; other < side; ++other) {
      shapes.insert(shapes.end(), {{other, side}, {side, other}});
    }
    shapes.push_back({side, side});
  }
  return shapes;
}

Grid Grid::transposed() const {
  Grid turned({columns, rows});
  turned.assumed = assumed;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    turned.at(cell % columns, cell / columns) = cells[cell];
  }
  return turned;
}

Grid two_pattern_boards(Shape shape) {
  Grid board(shape);
  for (std::size_t column = 0; column < board.columns; ++column) {
    board.at(0, column) = Diagram::variable();
  }
  complete_from_first_row(board);
  return board;
}

Grid all_boards(Shape shape) {
  Grid board = two_pattern_boards(shape);
  for (std::size_t row = 1; row < board.rows; ++row) {
    for (std::size_t column = 1; column < board.columns; ++column) {
      board.at(row, column) = board.at(row, column) ^ Diagram::variable();
    }
  }
  return board;
}

Grid odd_boards(Shape shape) {
  Grid board(shape);
  const Word odd_row = selector_below(board.rows, board.assumed);
  std::vector<Bit> odd(board.columns);
  Diagram any_odd;
  for (std::size_t column = 0; column < board.columns; ++column) {
    board.at(0, column) = Diagram::variable();
    odd[column] = column == 0 ? false : Diagram::variable();
    any_odd = any_odd | odd[column].value;
  }
  board.assumed = (board.assumed & any_odd) - is_zero(odd_row).value;
  complete_from_first_row(board);
  for (std::size_t row = 1; row < board.rows; ++row) {
    const Bit is_odd_row = equal(odd_row, number(row));
    const Diagram is_later = less(odd_row, number(row)).value;
    for (std::size_t column = 0; column < board.columns; ++column) {
      Bit& cell = board.at(row, column);
      cell = {(cell ^ (is_odd_row & odd[column])).value, is_later, false};
    }
  }
  return board;
}

Grid boards_by_cells(Shape shape) {
  Grid board(shape);
  for (Bit& cell : board.cells) {
    cell = Diagram::variable();
  }
  return board;
}

std::vector<Bit> all_pairs(Shape shape) {
  const std::size_t size = shape.rows * shape.columns;
  std::vector<Bit> cells(2 * size);
  for (std::size_t cell = 0; cell < size; ++cell) {
    cells[cell] = Diagram::variable();
    cells[size + cell] = Diagram::variable();
  }
  return cells;
}

Word selector_below(std::size_t limit, Diagram& assumed) {
  Word selector = Word::of(
      64, [](unsigned /*index*/) { return Diagram::variable(Role::selector); },
      static_cast<unsigned>(std::bit_width(limit - 1)));
  assumed = assumed & less(selector, number(limit)).value;
  return selector;
}

Word classic_answer(const Grid& board) {
  Bit has_odd_cell = false;
  std::vector<Bit> first_column;
  for (std::size_t row = 0; row < board.rows; ++row) {
    first_column.push_back(board.at(row, 0));
    for (std::size_t column = 0; column < board.columns; ++column) {
      has_odd_cell = has_odd_cell | (board.at(row, column) ^ board.foretold(row, column));
    }
  }
  if ((board.assumed - has_odd_cell.surely()).never()) {
    return impossible();
  }
  const Word down = axis_answer(first_column);
  const Word across = axis_answer(std::span(board.cells).first(board.columns));
  const Bit solvable = ~has_odd_cell & ~down.sign() & ~across.sign();
  return select(solvable, down.within(solvable.value) + across.within(solvable.value),
                impossible());
}

Word cell_swaps_answer(std::span<const Bit> pair) {
  const std::size_t size = pair.size() / 2;
  Word surplus;
  Word lacking;
  for (std::size_t cell = 0; cell < size; ++cell) {
    surplus = surplus + Word(pair[cell] & ~pair[size + cell], 64);
    lacking = lacking + Word(~pair[cell] & pair[size + cell], 64);
  }
  return select(equal(surplus, lacking), surplus, impossible());
}

std::vector<Word> bytes_of(std::span<const Bit> cells) {
  std::vector<Word> bytes;
  bytes.reserve(cells.size());
  for (const Bit& cell : cells) {
    bytes.emplace_back(cell, 8);
  }
  return bytes;
}

}  // namespace chessboard::compiled
