#include "baselines.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>

#include <hwy/highway.h>

namespace chessboard::bench {
namespace {

int swaps_for(int length, int ones, int misplaced) {
  if (ones != length / 2 && ones != (length + 1) / 2) {
    return -1;
  }
  if (length % 2 == 0) {
    return std::min(misplaced, length - misplaced) / 2;
  }
  return (misplaced % 2 == 0 ? misplaced : length - misplaced) / 2;
}

}  // namespace

int usual_solution(const std::vector<std::vector<int>>& board) {
  const std::size_t side = board.size();
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column) {
      if ((board[0][0] ^ board[row][0] ^ board[0][column] ^ board[row][column]) != 0) {
        return -1;
      }
    }
  }
  int row_ones = 0;
  int column_ones = 0;
  int row_misplaced = 0;
  int column_misplaced = 0;
  for (std::size_t place = 0; place < side; ++place) {
    const auto wanted = static_cast<int>(place % 2);
    row_ones += board[0][place];
    column_ones += board[place][0];
    row_misplaced += board[0][place] ^ wanted;
    column_misplaced += board[place][0] ^ wanted;
  }
  const int columns = swaps_for(static_cast<int>(side), row_ones, row_misplaced);
  const int rows = swaps_for(static_cast<int>(side), column_ones, column_misplaced);
  return rows < 0 || columns < 0 ? -1 : rows + columns;
}

int usual_min_swaps(const std::vector<std::vector<int>>& from,
                    const std::vector<std::vector<int>>& to) {
  int balance = 0;
  int differing = 0;
  for (std::size_t row = 0; row < from.size(); ++row) {
    for (std::size_t column = 0; column < from[row].size(); ++column) {
      balance += from[row][column] - to[row][column];
      differing += from[row][column] ^ to[row][column];
    }
  }
  return balance == 0 ? differing / 2 : -1;
}

// Both ends of each row, in the widest vectors. The compiler makes a plain loop much slower.
int read_rows(const std::vector<std::vector<int>>& board) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<int, 16> d;
  const std::size_t last_half = board[0].size() - 16;
  auto seen = hn::Zero(d);
  for (const std::vector<int>& row : board) {
    for (std::size_t column = 0; column < 16; column += hn::Lanes(d)) {
      seen = hn::Or3(seen, hn::LoadU(d, &row[column]), hn::LoadU(d, &row[last_half + column]));
    }
  }
  return hn::AllTrue(d, hn::Eq(seen, hn::Zero(d))) ? 0 : 1;
}

std::uint64_t read_all(std::span<const std::uint64_t> words) {
  return std::accumulate(words.begin(), words.end(), std::uint64_t{0}, std::bit_xor<>());
}

std::uint64_t read_both(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), std::uint64_t{0}, std::bit_xor<>(),
                            std::bit_xor<>());
}

}  // namespace chessboard::bench
