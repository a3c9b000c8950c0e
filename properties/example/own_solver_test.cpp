#include <chessboard/rapidcheck.hpp>

#include "own_solver.hpp"

// One test for each invariant that applies: OwnSolver.two_patterns, OwnSolver.balance and so on.
CHESSBOARD_INVARIANT_TESTS(OwnSolver, chessboard::properties::classic_solver(own_solver));

// A property of one's own: flipping one cell of a solvable board makes it unsolvable.
RC_GTEST_PROP(OwnProperties, OneFlipSpoilsASolvableBoard, ()) {
  chessboard::Board board = *chessboard::gen::solvable_board({.min_side = 2, .max_side = 30});
  const auto row = *rc::gen::inRange<std::size_t>(0, board.rows());
  const auto column = *rc::gen::inRange<std::size_t>(0, board.columns());
  board.flip(row, column);

  const auto solver = chessboard::properties::classic_solver(own_solver);
  RC_ASSERT_FALSE(solver.count(board, {}).has_value());
}
