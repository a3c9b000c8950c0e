#include <chessboard/checks.hpp>

#include "rules.hpp"

constexpr chessboard::properties::Range sides{.max_side = 16};

CHESSBOARD_LAW(zero, board, sides) { return (fewest_flips(board) == 0) == is_clear(board); }

CHESSBOARD_LAW(verdict_kept, board, sides) {
  return std::ranges::all_of(after_one_flip(board), [&](const Cells& next) {
    return (fewest_flips(next) < 0) == (fewest_flips(board) < 0);
  });
}

CHESSBOARD_LAW(one_step, board, sides) {
  return std::ranges::all_of(after_one_flip(board), [&](const Cells& next) {
    return fewest_flips(next) >= fewest_flips(board) - 1;
  });
}

CHESSBOARD_LAW(descent, board, sides) {
  const int flips = fewest_flips(board);
  return flips <= 0 || std::ranges::any_of(after_one_flip(board), [&](const Cells& next) {
           return fewest_flips(next) == flips - 1;
         });
}
