#include "properties/reference/planted_nearest.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {
namespace {

/// For each line of the axis, whether it is nearer to `pattern` (0) or to its inverse (1).
Line vote(const Board& board, Axis axis, const Line& pattern) {
  Line kinds(board.lines(axis), '0');
  for (std::size_t line = 0; line < kinds.size(); ++line) {
    kinds[line] = 2 * differences(line_of(board, axis, line), pattern) > pattern.size() ? '1' : '0';
  }
  return kinds;
}

}  // namespace

// Why a quarter is enough. Giving a <= m/2 rows and b <= n/2 columns the other kind changes at
// least (an + bm) / 2 wanted cells, and under (an + bm) / 4 of those were flipped. So it is a loss.
Interval planted_nearest(const Board& board, const Rules& rules) {
  const Line kinds = vote(board, Axis::rows, line_of(board, Axis::rows, 0));
  const Board clean = product(kinds, vote(board, Axis::columns, kinds));
  const Count swaps = plain_count(clean, rules);
  if (!swaps) {
    return {};
  }
  std::vector<std::uint64_t> in_row(board.rows());
  std::vector<std::uint64_t> in_column(board.columns());
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      const std::uint64_t flipped = board.at(row, column) != clean.at(row, column) ? 1 : 0;
      in_row[row] += flipped;
      in_column[column] += flipped;
    }
  }
  const Nearness planted{std::accumulate(in_row.begin(), in_row.end(), std::uint64_t{0}), *swaps};
  const bool thin = 4 * std::ranges::max(in_row) < board.columns() &&
                    4 * std::ranges::max(in_column) < board.rows();
  return thin ? exactly(planted) : Interval{.at_most = planted};
}

}  // namespace chessboard::properties
