#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

using Cells = std::vector<std::vector<int>>;

// The fewest flips of whole rows and columns that clear the board, or -1.
inline int fewest_flips(const Cells& board) {
  // Flip the columns that clear the first row. Each row must then be all ones or all zeros.
  int flips = 0;
  for (const int cell : board[0]) {
    flips += cell;
  }
  for (const std::vector<int>& row : board) {
    const int flipped = row[0] ^ board[0][0];
    for (std::size_t column = 0; column < row.size(); ++column) {
      if ((row[column] ^ board[0][column]) != flipped) {
        return -1;
      }
    }
    flips += flipped;
  }
  // The only other way flips exactly the lines that this one leaves.
  const int lines = static_cast<int>(board.size() + board[0].size());
  return std::min(flips, lines - flips);
}
