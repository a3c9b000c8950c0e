#pragma once

// The library's own kernel, called as the library calls it on a board of up to 64 x 64.

#include <cstddef>
#include <string>
#include <vector>

#include "bits.hpp"
#include "claims/puzzle.hpp"
#include "solver/kernel.hpp"

namespace chessboard::smt {

struct Shipped {
  template <class Word>
  static Truth<Word> row_passes(const Word& row, const Word& first_row, std::size_t columns) {
    return kernel::odd_cells<Word>(row, first_row, row ^ first_row, used_bits(columns, 0)) == 0U;
  }
  template <class Word>
  static Word axis_swaps(const Word& colours, std::size_t length) {
    return kernel::axis_swaps<Word>(kernel::tally(colours), length);
  }
};

template <class Word>
Truth<Word> solvable(const Word& answer) {
  return answer != kernel::impossible;
}

/// A string of bits, held as a board of one row, and the axis step alone.
template <class Kernel>
struct OneAxis {
  static constexpr Counting counting = Counting::uninterpreted;
  static constexpr std::size_t rows = 1;
  std::size_t columns;

  static std::vector<Axis> axes() { return {Axis::columns}; }
  [[nodiscard]] std::string name() const { return "an axis of " + std::to_string(columns); }

  template <class Word>
  static Word answer(const Grid<Word>& grid) {
    return Kernel::axis_swaps(grid.rows[0], grid.columns);
  }
};

/// A board, with the row test and the two axis steps put together as in `plan_line_swaps`.
template <class Kernel>
struct WholeBoard {
  static constexpr Counting counting = Counting::adder_tree;
  std::size_t rows;
  std::size_t columns;

  static std::vector<Axis> axes() { return {Axis::rows, Axis::columns}; }
  [[nodiscard]] std::string name() const {
    return "a board of " + std::to_string(rows) + " x " + std::to_string(columns);
  }

  template <class Word>
  static Truth<Word> passes(const Grid<Word>& grid) {
    Truth<Word> all = true;
    for (std::size_t r = 1; r < grid.rows.size(); ++r) {
      all = all && Kernel::row_passes(grid.rows[r], grid.rows[0], grid.columns);
    }
    return all;
  }
  template <class Word>
  static Word cost(const Grid<Word>& grid, Axis axis) {
    return Kernel::axis_swaps(grid.colours(axis), grid.lines(axis));
  }
  template <class Word>
  static Word answer(const Grid<Word>& grid) {
    const Word down = cost(grid, Axis::rows);
    const Word across = cost(grid, Axis::columns);
    return select(passes(grid) && solvable(down) && solvable(across), down + across,
                  kernel::impossible);
  }
};

}  // namespace chessboard::smt
