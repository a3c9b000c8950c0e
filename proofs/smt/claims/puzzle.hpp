#pragma once

// The rules: a board, the goal and a swap. Nothing here knows of the kernel.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <chessboard/board.hpp>

#include "engine/harness.hpp"

namespace chessboard::smt {

/// The first `length` places of a word, for 0 to 64.
constexpr std::uint64_t places(std::size_t length) {
  return length == 0 ? 0 : ~std::uint64_t{0} >> (64 - length);
}

template <class Word, class Place>
Word bit(const Word& word, const Place& place) {
  return (word >> place) & 1U;
}

/// One word a row, with column c at bit c and zeros past the last, as in `Board`.
template <class Word>
struct Grid {
  std::vector<Word> rows;
  std::size_t columns;

  [[nodiscard]] std::size_t lines(Axis axis) const {
    return axis == Axis::rows ? rows.size() : columns;
  }
  [[nodiscard]] Word row(const Word& index) const {
    Word found = 0;
    for (std::size_t r = 0; r < rows.size(); ++r) {
      found = select(index == r, rows[r], found);
    }
    return found;
  }
  /// The first cell of each line: the first column for rows, the first row for columns.
  [[nodiscard]] Word colours(Axis axis) const {
    if (axis == Axis::columns) {
      return rows[0];
    }
    Word column = 0;
    for (std::size_t r = 0; r < rows.size(); ++r) {
      column = column | (bit(rows[r], 0U) << r);
    }
    return column;
  }
};

/// No two cells that share a side are equal.
template <class Word>
Truth<Word> is_chessboard(const Grid<Word>& grid) {
  Truth<Word> differ = true;
  for (std::size_t r = 0; r < grid.rows.size(); ++r) {
    for (std::size_t c = 0; c < grid.columns; ++c) {
      if (c > 0) {
        differ = differ && bit(grid.rows[r], c) != bit(grid.rows[r], c - 1);
      }
      if (r > 0) {
        differ = differ && bit(grid.rows[r], c) != bit(grid.rows[r - 1], c);
      }
    }
  }
  return differ;
}

/// Exchanges lines `a` and `b`. They may be the same line.
template <class Word>
struct Swap {
  Axis axis;
  Word a;
  Word b;
};

template <class Word>
Truth<Word> is_legal(const Swap<Word>& swap, const Grid<Word>& grid) {
  return swap.a < grid.lines(swap.axis) && swap.b < grid.lines(swap.axis);
}

/// Exchanging two bits flips both if they differ.
template <class Word>
Word swapped_bits(const Word& word, const Word& a, const Word& b) {
  const Word at_a = Word{1} << a;
  const Word at_b = Word{1} << b;
  return select(((word & at_a) == 0U) == ((word & at_b) == 0U), word, word ^ at_a ^ at_b);
}

/// Row `index` after a swap, on anything that gives its rows by `row(index)`.
template <class Rows, class Word>
Word row_after(const Rows& before, const Swap<Word>& swap, const Word& index) {
  if (swap.axis == Axis::columns) {
    return swapped_bits(before.row(index), swap.a, swap.b);
  }
  return select(index == swap.a, before.row(swap.b),
                select(index == swap.b, before.row(swap.a), before.row(index)));
}

template <class Word>
Grid<Word> swapped(const Grid<Word>& grid, const Swap<Word>& swap) {
  Grid<Word> after{{}, grid.columns};
  for (std::size_t r = 0; r < grid.rows.size(); ++r) {
    after.rows.push_back(row_after(grid, swap, Word{r}));
  }
  return after;
}

inline std::string name_of(Axis axis) { return axis == Axis::rows ? "rows" : "columns"; }

/// In the form that `chessboard solve` reads.
inline void show(Concrete& harness, const std::string& label, const Grid<std::uint64_t>& grid) {
  std::string text;
  for (const std::uint64_t row : grid.rows) {
    text += text.empty() ? "[[" : "],[";
    for (std::size_t c = 0; c < grid.columns; ++c) {
      text += c == 0 ? "" : ",";
      text += std::to_string(bit(row, c));
    }
  }
  show(harness, label, text + "]]");
}

template <class Harness, class Word = Harness::Word>
Grid<Word> any_grid(Harness& harness, std::size_t rows, std::size_t columns) {
  Grid<Word> grid{{}, columns};
  for (std::size_t r = 0; r < rows; ++r) {
    grid.rows.push_back(harness.any(columns));
  }
  show(harness, "board", grid);
  return grid;
}

template <class Harness, class Word = Harness::Word>
Word any_index(Harness& harness, const std::string& label, std::size_t lines) {
  const Word index = harness.any(6);  // enough for 64 lines
  harness.assume(index < lines);
  show(harness, label, index);
  return index;
}

template <class Harness, class Word = Harness::Word>
Swap<Word> any_swap(Harness& harness, Axis axis, std::size_t lines) {
  const Word a = any_index(harness, "swap " + name_of(axis), lines);
  const Word b = any_index(harness, "and", lines);
  harness.assume(a <= b);  // naming the two lines in the other order gives the same swap
  return {axis, a, b};
}

}  // namespace chessboard::smt
