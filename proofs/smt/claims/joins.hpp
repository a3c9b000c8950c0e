#pragma once

// The lemmas that carry the invariants from an axis to a square board too large to prove whole.
// docs/proofs-smt.md puts them together.

#include <cstddef>

#include "claims/help.hpp"
#include "claims/puzzle.hpp"
#include "claims/shipped.hpp"

namespace chessboard::smt {

template <class Word>
Word inverse(const Word& string, std::size_t length) {
  return ~string & places(length);
}

/// The square board that two axes make, if they agree on the corner.
template <class Word>
struct Product {
  Word first_column;
  Word first_row;
  std::size_t side;

  /// The first row, inverted if the first column differs there from the corner.
  [[nodiscard]] Word row(const Word& index) const {
    return select(bit(first_column, index) == bit(first_row, 0U), first_row,
                  inverse(first_row, side));
  }
  [[nodiscard]] Grid<Word> grid() const {
    Grid<Word> all{{}, side};
    for (std::size_t r = 0; r < side; ++r) {
      all.rows.push_back(row(r));
    }
    return all;
  }
  [[nodiscard]] Truth<Word> is_valid() const {
    return bit(first_column, 0U) == bit(first_row, 0U) &&
           ((first_column | first_row) & ~places(side)) == 0U;
  }
};

template <class Harness, class Word = Harness::Word>
Product<Word> any_product(Harness& harness, std::size_t side) {
  const Word first_column = harness.any(side);
  const Word first_row = harness.any(side);
  const Product<Word> product{first_column, first_row, side};
  harness.assume(product.is_valid());
  show(harness, "board", product.grid());
  return product;
}

/// A row passes the row test exactly when it is as in the product of the board's axes.
template <class Harness, class Word = Harness::Word>
void row_test_finds_products(Harness& harness, std::size_t side) {
  const Grid<Word> grid = any_grid(harness, side, side);
  const Product<Word> product{grid.colours(Axis::rows), grid.colours(Axis::columns), side};
  harness.require(product.is_valid() && product.row(0U) == grid.rows[0]);
  for (std::size_t r = 1; r < side; ++r) {
    harness.require(Shipped::row_passes(grid.rows[r], grid.rows[0], side) ==
                    (product.row(r) == grid.rows[r]));
  }
}

/// A product has the axes that made it, and is a chessboard exactly when both of them are.
template <class Harness, class Word = Harness::Word>
void goal_splits(Harness& harness, std::size_t side) {
  const Product<Word> product = any_product(harness, side);
  const Grid<Word> grid = product.grid();
  const Grid<Word> down{{product.first_column}, side};
  const Grid<Word> across{{product.first_row}, side};
  harness.require(grid.colours(Axis::rows) == product.first_column &&
                  grid.colours(Axis::columns) == product.first_row);
  harness.require(is_chessboard(grid) == (is_chessboard(down) && is_chessboard(across)));
}

/// A swap of a product is a product: one axis is swapped, and the other is inverted if that
/// changes the corner.
template <class Harness, class Word = Harness::Word>
void swaps_commute(Harness& harness, std::size_t side, Axis axis) {
  const Product<Word> before = any_product(harness, side);
  const Swap<Word> swap = any_swap(harness, axis, side);
  const Word row = any_index(harness, "row", side);

  Product<Word> after = before;
  Word& moved = axis == Axis::rows ? after.first_column : after.first_row;
  Word& other = axis == Axis::rows ? after.first_row : after.first_column;
  moved = swapped_bits(moved, swap.a, swap.b);
  other = select(bit(moved, 0U) == bit(other, 0U), other, inverse(other, side));

  harness.require(after.is_valid());
  harness.require(row_after(before, swap, row) == after.row(row));
}

/// Inverting an axis leaves its answer unchanged, and adding two answers cannot overflow.
template <class Harness>
void inverse_costs_the_same(Harness& harness, std::size_t length) {
  const auto string = any_grid(harness, 1, length).rows[0];
  help_with_counts(harness, string, length);

  const auto answer = Shipped::axis_swaps(string, length);

  harness.require(Shipped::axis_swaps(inverse(string, length), length) == answer);
  harness.require(!solvable(answer) || answer <= length);
}

}  // namespace chessboard::smt
