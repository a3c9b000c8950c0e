#pragma once

// The classic algorithm as docs/invariants.md shows it. It is laid out by hand, to fit one screen.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <vector>

// clang-format off
// NOLINTBEGIN(readability-braces-around-statements,readability-avoid-nested-conditional-operator)
inline int fewest_swaps(const std::vector<std::vector<int>>& board) {
  std::vector<int> down;                                     // the first column
  for (const auto& row : board) {
    down.push_back(row[0]);
    for (std::size_t c = 0; c < row.size(); ++c)             // 1. two patterns
      if (row[c] != (row[0] ^ board[0][c] ^ board[0][0])) return -1;
  }
  int swaps = 0;
  for (const auto& line : {down, board[0]}) {
    std::array<int, 2> ones{};                               // at even places, at odd places
    for (std::size_t i = 0; i < line.size(); ++i) ones[i % 2] += line[i];
    const int spare = (2 * (ones[0] + ones[1])) - static_cast<int>(line.size());
    if (std::abs(spare) > 1) return -1;                      // 2. balance
    swaps += spare > 0 ? ones[1] : spare < 0 ? ones[0] : std::min(ones[0], ones[1]);  // 3. count
  }
  return swaps;
}
// NOLINTEND(readability-braces-around-statements,readability-avoid-nested-conditional-operator)
// clang-format on
