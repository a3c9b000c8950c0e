#pragma once

// The classic algorithm as docs/invariants.md shows it. It is laid out by hand, to fit one screen.

#include <algorithm>
#include <cstddef>
#include <vector>

// clang-format off
// NOLINTBEGIN(readability-*)
inline int fewest_swaps(const std::vector<std::vector<int>>& board) {
  std::vector<int> top = board[0], left;
  for (const auto& row : board) {                     // 1. Two patterns?
    left.push_back(row[0]);
    for (std::size_t c = 0; c < row.size(); ++c)
      if (row[c] != (row[0] ^ top[c] ^ top[0])) return -1;
  }
  int swaps = 0;
  for (const auto& line : {left, top}) {
    int even = 0, odd = 0, size = 0;  // the 1s at even and at odd places
    for (const int cell : line) (size++ % 2 ? odd : even) += cell;
    const int spare = 2 * (even + odd) - size;        // 2. Balanced?
    if (spare < -1 || spare > 1) return -1;
    swaps += spare == 0 ? std::min(even, odd)         // 3. Misplaced 1s.
           : spare > 0  ? odd : even;
  }
  return swaps;
}
// NOLINTEND(readability-*)
// clang-format on
