#pragma once

#include "flips.hpp"

inline bool is_clear(const Cells& board) {
  return board == Cells(board.size(), std::vector<int>(board[0].size()));
}

// Every board that is one flip away.
inline std::vector<Cells> after_one_flip(const Cells& board) {
  const std::size_t rows = board.size();
  std::vector<Cells> next(rows + board[0].size(), board);
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < board[0].size(); ++column) {
      next[row][row][column] ^= 1;
      next[rows + column][row][column] ^= 1;
    }
  }
  return next;
}
