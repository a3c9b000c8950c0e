#pragma once

// The two passes over a whole board, in scalar code. vector/ has a faster twin of each.

#include <cstddef>
#include <cstdint>
#include <span>

#include <chessboard/board.hpp>

#include "bits.hpp"
#include "solver/kernel.hpp"

namespace chessboard {

/// Where two boards differ: the cells that are 1 only in the first, and only in the second.
struct Difference {
  std::uint64_t surplus = 0;
  std::uint64_t lacking = 0;
  bool operator==(const Difference&) const = default;
};

/// The row test on word `index` of row `row`.
inline Word odd_cells(const Board& board, std::size_t row, std::size_t index) {
  const auto first = row_of(board, 0);
  const auto cells = row_of(board, row);
  return kernel::odd_cells(cells[index], first[index], cells[0] ^ first[0],
                           used_bits(board.columns(), index));
}

namespace scalar {

/// The first row that is neither the first row nor its inverse; the number of rows if none is.
inline std::size_t first_odd_row(const Board& board) {
  for (std::size_t row = 1; row < board.rows(); ++row) {
    for (std::size_t index = 0; index < words_for(board.columns()); ++index) {
      if (odd_cells(board, row, index) != 0) {
        return row;
      }
    }
  }
  return board.rows();
}

inline Difference difference(std::span<const Word> a, std::span<const Word> b) {
  Difference found;
  for (std::size_t index = 0; index < a.size(); ++index) {
    found.surplus += kernel::popcount(a[index] & ~b[index]);
    found.lacking += kernel::popcount(b[index] & ~a[index]);
  }
  return found;
}

}  // namespace scalar
}  // namespace chessboard
