#include <chessboard/checks.hpp>

#include "own_solver.hpp"

// Every invariant that applies.
CHESSBOARD_SOLVER(own_solver, {.min_side = 1, .max_side = 64});

// A law of your own. `board` is a const std::vector<std::vector<int>>&.
CHESSBOARD_LAW(upside_down_is_no_harder, board, {.max_side = 30}) {
  return own_solver({board.rbegin(), board.rend()}) == own_solver(board);
}
