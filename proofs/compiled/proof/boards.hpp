#pragma once

// Ways to say "every board" in variables, and the right answers as circuits.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/word.hpp"

namespace chessboard::compiled {

struct Shape {
  std::size_t rows = 0;
  std::size_t columns = 0;
};

/// All whose sides lie between these two, by their longer side.
std::vector<Shape> shapes_between(std::size_t shortest, std::size_t longest);

/// A set of boards of one shape: each cell is a Bit.
struct Grid : Shape {
  explicit Grid(Shape shape) : Shape(shape), cells(rows * columns) {}

  std::vector<Bit> cells;
  /// The values of the variables that count.
  Diagram assumed = true;

  Bit& at(std::size_t row, std::size_t column) { return cells[(row * columns) + column]; }
  [[nodiscard]] const Bit& at(std::size_t row, std::size_t column) const {
    return cells[(row * columns) + column];
  }
  /// The colour that a cell has on a board with two patterns. A cell that differs is *odd*.
  [[nodiscard]] Bit foretold(std::size_t row, std::size_t column) const {
    return at(0, 0) ^ at(0, column) ^ at(row, 0);
  }
  [[nodiscard]] Grid transposed() const;
};

/// A variable for each cell of the first row and the first column, and no odd cell.
Grid two_pattern_boards(Shape shape);

/// Every board, once each: as above, and a variable for each other cell that says whether it is
/// odd.
Grid all_boards(Shape shape);

/// Every board with an odd cell. A selector names the first row that has one. The rows after it
/// are opaque, so that comparing them with each other costs nothing.
Grid odd_boards(Shape shape);

/// Every board, with a variable for each cell. That suits only code which counts cells.
Grid boards_by_cells(Shape shape);

/// The cells of every board and then those of every target, with each two that are compared close.
std::vector<Bit> all_pairs(Shape shape);

/// A number below `limit` in new selectors. What is above it is taken out of `assumed`.
Word selector_below(std::size_t limit, Diagram& assumed);

// The answers, in 64 bits. `prove_library` shows each equal to Coq's circuit.
Word classic_answer(const Grid& board);
Word cell_swaps_answer(std::span<const Bit> pair);

std::vector<Word> bytes_of(std::span<const Bit> cells);

}  // namespace chessboard::compiled
