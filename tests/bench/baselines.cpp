#include "baselines.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>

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

std::uint64_t read_all(std::span<const std::uint64_t> words) {
  return std::accumulate(words.begin(), words.end(), std::uint64_t{0}, std::bit_xor<>());
}

std::uint64_t read_both(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), std::uint64_t{0}, std::bit_xor<>(),
                            std::bit_xor<>());
}

}  // namespace chessboard::bench
