#pragma once

// Put your solver here. To see a report, take out one of the checks.

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

inline int swaps_to_alternate(const std::vector<int>& line) {
  std::array<int, 2> ones{};  // At even places, and at odd places.
  for (std::size_t place = 0; place < line.size(); ++place) {
    ones[place % 2] += line[place];
  }
  const int excess = (2 * (ones[0] + ones[1])) - static_cast<int>(line.size());
  if (excess < -1 || excess > 1) {
    return -1;
  }
  return excess == 0 ? std::min(ones[0], ones[1]) : ones[excess > 0 ? 1 : 0];
}

inline int own_solver(const std::vector<std::vector<int>>& board) {
  std::vector<int> inverse = board[0];
  std::ranges::for_each(inverse, [](int& cell) { cell = 1 - cell; });
  std::vector<int> first_column;
  for (const auto& row : board) {
    if (row != board[0] && row != inverse) {
      return -1;
    }
    first_column.push_back(row[0]);
  }
  const int rows = swaps_to_alternate(first_column);
  const int columns = swaps_to_alternate(board[0]);
  return rows < 0 || columns < 0 ? -1 : rows + columns;
}
