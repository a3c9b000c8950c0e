#include <chessboard/checks.hpp>

#include "rules.hpp"

CHESSBOARD_LAW(minimal, board, {.max_side = 3}) {
  return fewest_flips(board) == chessboard::oracle::fewest_moves(board, after_one_flip, is_clear);
}
