#pragma once

// The classic algorithm as docs/invariants.md shows it. It is laid out by hand, to fit one screen.

#include <algorithm>
#include <cstddef>
#include <vector>

// clang-format off
// NOLINTBEGIN(readability-*)
inline int fewest_swaps(const std::vector<std::vector<int>>& board) {
  std::vector<int> top = board[0], left;
  // 1. Two patterns?
  for (const auto& row : board) {
    left.push_back(row[0]);
    for (std::size_t c = 0; c < row.size(); ++c)
      if (row[c] != (row[0] ^ top[c] ^ top[0])) return -1;
  }
  int swaps = 0;
  for (const auto& line : {left, top}) {
    // The 1s at even and odd places.
    int even = 0, odd = 0, size = 0;
    for (const int cell : line) (size++ % 2 ? odd : even) += cell;
    // 2. Balanced?
    const int spare = 2 * (even + odd) - size;
    if (spare < -1 || spare > 1) return -1;
    // 3. Misplaced 1s.
    swaps += spare == 0 ? std::min(even, odd)
           : spare > 0  ? odd : even;
  }
  return swaps;
}
// NOLINTEND(readability-*)
// clang-format on
