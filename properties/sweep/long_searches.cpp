#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/self_tests/searches.hpp"
#include "properties/self_tests/searching.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

/// The vector search is also run alone. In a whole search, the descent may find what it misses.
void expect_of_each_search(const Puzzle& puzzle) {
  expect_judged("nearest-exhaustive", puzzle, false);
  expect("nearest-vector",
         laws::vector_search_finds(puzzle, exhaustive_nearest(puzzle.board, puzzle.rules)), puzzle);
}

}  // namespace

std::uint64_t long_searches(Shape shape) {
  SeededChoices choices(shape.rows);
  const Rules rules = shape.rows < 128 ? with_one_parity_pinned(choices, shape.rows)
                                       : with_free_rows(choices, shape.rows, 6);
  // Some swap must pay, or a search that finds nothing would be right.
  Board noisy = chessboard_of(shape, true);
  const Referee referee(shape, rules);
  for (std::size_t row : {shape.rows - 1, shape.rows - 2}) {
    while (!referee.along(Axis::rows).may_move(row)) {
      row -= 2;
    }
    flip_block(noisy, {row, row}, {0, shape.columns - 1});
  }
  for (std::size_t column = 0; column < shape.columns; ++column) {
    for (std::size_t row = choices.below(7); row < shape.rows; row += 7) {
      noisy.flip(row, column);
    }
  }
  for (const Board& board : {uniform_board(choices, shape), noisy}) {
    expect_of_each_search({board, rules, true});
    expect_of_the_bounds({board, rules, true}, false);
  }
  return 2;
}

std::uint64_t lopsided_searches() {
  SeededChoices choices(1);
  // Free rows past 2^16, with more of one parity than the vector search takes.
  Rules rules;
  for (std::size_t row = 0; row < 65'700; ++row) {
    if (row < 65'560 || (row % 2 == 1 && row != 65'601)) {
      rules.pinned_rows.push_back(row);
    }
  }
  expect_judged("nearest-exhaustive", {uniform_board(choices, {65'700, 10}), rules, true}, false);
  // More than 2^16 swaps.
  Board far = farthest_board({2, 140'001});
  far.flip(1, 0);
  expect_judged("nearest-exhaustive", {far, {}, true}, false);
  // More than 2^16 free rows on the axis that is enumerated.
  const Shape shape{131'200, 22};
  expect_judged("nearest-stopped",
                {uniform_board(choices, shape), with_one_parity_pinned(choices, shape.rows), true},
                false);
  // More than 2^20 distinct lines, which the vector search has no tables for.
  const Shape tall{38, 1'200'000};
  expect_judged("nearest-exhaustive",
                {uniform_board(choices, tall), with_one_parity_pinned(choices, tall.rows), true},
                false);
  // More than 2^17 lines on that axis, all of which the proof of exactness goes through.
  expect_of_the_bounds({chessboard_of({140'001, 2}, false), {.moves = Moves::columns}, true}, true);
  // Every column leans the same way, by more than 2^16.
  const Board striped = board_of(
      {80'000, 14}, [&](auto row, auto) { return row < 70'000 ? row % 2 == 1 : choices.coin(); });
  expect_of_each_search({striped, with_free_rows(choices, striped.rows(), 6), true});
  return 6;
}

std::uint64_t every_split_of_places() {
  SeededChoices choices(1);
  std::uint64_t puzzles = 0;
  for (std::size_t evens = 0; evens <= 5; ++evens) {
    for (std::size_t odds = 0; odds <= 5; ++odds) {
      Rules rules;
      for (std::size_t column = 0; column < 10; ++column) {
        if (column / 2 >= (column % 2 == 0 ? evens : odds)) {
          rules.pinned_columns.push_back(column);
        }
      }
      for (int board = 0; board < 50; ++board, ++puzzles) {
        expect_of_each_search({uniform_board(choices, {3, 10}), rules, true});
      }
    }
  }
  return puzzles;
}

std::uint64_t proof_that_fails_late() {
  // The proof of exactness finds nothing against this board until over a third of its rows move.
  Puzzle puzzle{chessboard_of({100, 100}, false), {}, true};
  for (std::size_t flip = 0; flip < std::size_t{50} * 44; ++flip) {
    puzzle.board.flip(flip / 44, flip % 100);
  }
  expect_of_the_bounds(puzzle, false);
  return 1;
}

std::uint64_t search_that_needs_strips() {
  // Two rows are half wrong and every line is still balanced, so nothing else settles it.
  Puzzle puzzle{chessboard_of({64, 64}, false), {}, true};
  for (std::size_t column = 0; column < 64; column += 4) {
    flip_block(puzzle.board, {9, 10}, {column, column + 1});
  }
  int slices = 0;
  const Nearest found = nearest(puzzle.board, {}, [&] { return ++slices < 100; });
  expect("nearest-bounds",
         found.exact && found.wrong_cells == 64 && found.moves.empty()
             ? held()
             : broken("it answers ", found, ", and its strips prove 64 wrong cells"),
         puzzle);
  return 1;
}

std::uint64_t search_that_gains_by_time() {
  SeededChoices choices(1);
  const Puzzle puzzle{uniform_board(choices, {1000, 1000}), {}, true};
  const auto wrong_after = [&](int slices) {
    return count_nearest(puzzle.board, {}, [&] { return --slices > 0; }).wrong_cells;
  };
  expect("nearest-stopped",
         wrong_after(20) < wrong_after(1) ? held() : broken("more time brings it no nearer"),
         puzzle);
  return 1;
}

std::uint64_t flows_cut_short() {
  SeededChoices choices(1);
  const auto solved = [](const Puzzle& puzzle, const KeepSearching& keep_searching, bool exact) {
    const Nearest found = nearest(puzzle.board, puzzle.rules, keep_searching);
    if (find_flaw(puzzle.board, puzzle.rules, found) || found.wrong_cells != 0 ||
        found.exact != exact) {
      expect("nearest-stopped",
             broken("its moves should solve the board, and ", exact ? "be" : "not be", " exact"),
             puzzle);
    }
  };
  solved(laws::with_a_flow(choices, 80), laws::never, true);
  solved(laws::with_a_flow(choices, 200), laws::always, true);
  // So many lines that even the colours take more than a slice of work.
  Puzzle slow = laws::with_a_flow(choices, 320);
  solved(slow, laws::never, false);
  slow.board = product("0011", row_by_row(slow.board));
  solved(slow, laws::never, false);
  return 4;
}

}  // namespace chessboard::properties::sweep
