#pragma once

// The swaps that the rules allow where they form a graph. Cells are numbered row by row.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "checker/claims.hpp"

namespace chessboard::checker {

/// The listed pairs that the other constraints leave, the lower line first.
inline std::vector<LinePair> line_edges(const Board& board, const Rules& rules, Axis axis) {
  const std::vector<bool> fixed = fixed_lines(board, rules, axis);
  std::vector<LinePair> edges;
  for (const LinePair& pair : rules.pairs(axis).value()) {
    const auto [low, high] = std::minmax(pair.a, pair.b);
    if (!fixed[low] && !fixed[high] && (!rules.adjacent || high - low == 1)) {
      edges.push_back({low, high});
    }
  }
  return edges;
}

inline std::vector<LinePair> cell_edges(const Board& board) {
  std::vector<LinePair> edges;
  for (std::size_t row = 0, cell = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column, ++cell) {
      if (column + 1 < board.columns()) {
        edges.push_back({cell, cell + 1});
      }
      if (row + 1 < board.rows()) {
        edges.push_back({cell, cell + board.columns()});
      }
    }
  }
  return edges;
}

}  // namespace chessboard::checker
