#include <limits>
#include <utility>
#include <vector>

#include "properties/generators/searches.hpp"
#include "properties/invariants/catalogue.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {

std::uint64_t every_family(Shape shape) {
  SeededChoices choices((shape.rows << 32U) + shape.columns);
  std::uint64_t puzzles = 0;
  for (const Family family : under::all_and_nearest) {
    for (const Shape turned : {shape, Shape{shape.columns, shape.rows}}) {
      const Puzzle puzzle = any_puzzle(choices, family, turned);
      const bool solvable = plain_count(puzzle.board, puzzle.rules).has_value();
      for (const char* name : {"plain-solver", "certified"}) {
        expect(invariant_named(name), puzzle, solvable);
      }
      ++puzzles;
    }
  }
  return puzzles;
}

std::uint64_t across_an_edge(std::size_t edge) {
  const Shape shape{2, edge + 132};
  const Board goal = chessboard_of(shape, false);
  using Swaps = std::vector<std::pair<std::size_t, std::size_t>>;
  std::uint64_t puzzles = 0;
  // Over the edge by one place, just past it, and two at once from end to end.
  for (const Swaps& swaps : {Swaps{{edge - 1, edge}}, Swaps{{edge, edge + 1}},
                             Swaps{{0, edge + 129}, {2, edge + 131}}}) {
    Board board = goal;
    for (const auto& [a, b] : swaps) {
      board.apply(LineSwap{Axis::columns, a, b});
    }
    for (const Rules& rules :
         {Rules{}, Rules{.adjacent = true}, Rules{.pinned_columns = {edge}},
          Rules{.adjacent = true, .pinned_columns = {edge - 2, edge + 2}},
          Rules{.moves = Moves::cells}, Rules{.moves = Moves::cells, .target = goal}}) {
      const bool solvable = plain_count(board, rules).has_value();
      for (const Puzzle& puzzle : {Puzzle{board, rules}, transposed(Puzzle{board, rules})}) {
        expect(invariant_named("plain-solver"), puzzle, solvable);
        expect(invariant_named("certified"), puzzle, solvable);
        ++puzzles;
      }
    }
  }
  return puzzles;
}

std::uint64_t every_rule(const BoardClass& kind, Shape shape) {
  SeededChoices choices(shape.rows);
  const Board board = kind.make(choices, shape, {});
  const std::size_t pin = shape.columns / 4 * 3;
  std::uint64_t puzzles = 0;
  for (const Rules& rules : {Rules{}, Rules{.adjacent = true}, Rules{.pinned_columns = {pin}},
                             Rules{.adjacent = true, .pinned_columns = {pin}},
                             Rules{.moves = Moves::rows}, Rules{.moves = Moves::cells}}) {
    const Puzzle puzzle = choices.coin() ? transposed(Puzzle{board, rules}) : Puzzle{board, rules};
    const bool solvable = plain_count(board, rules).has_value();
    for (const char* name : {"plain-solver", "certified", "checker-exact"}) {
      expect(invariant_named(name), puzzle, solvable);
    }
    // A claim that only its counts refute, or bear out.
    const Stretch whole{0, shape.columns - 1};
    for (const Stretch stretch : {whole, Stretch{0, pin}}) {
      const Answer claim = PinnedLines{Axis::columns, {stretch, stretch}};
      expect("checker-exact", laws::checker_exact_on({board, rules}, claim), {board, rules});
    }
    ++puzzles;
  }
  return puzzles;
}

std::uint64_t long_searches(Shape shape) {
  SeededChoices choices(shape.rows);
  const Rules rules = shape.rows < 64 ? with_one_parity_pinned(choices, shape.rows)
                                      : with_free_rows(choices, shape.rows, 6);
  Board noisy = chessboard_of(shape, false);
  for (std::size_t column = 0; column < shape.columns; ++column) {
    for (std::size_t row = choices.below(7); row < shape.rows; row += 7) {
      noisy.flip(row, column);
    }
  }
  for (const Board& board : {uniform_board(choices, shape), noisy}) {
    for (const char* name : {"nearest-exhaustive", "nearest-bounds"}) {
      expect(invariant_named(name), {board, rules, true}, false);
    }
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
  expect(invariant_named("nearest-exhaustive"), {uniform_board(choices, {65'700, 10}), rules, true},
         false);
  // More than 2^16 swaps.
  Board far = farthest_board({2, 140'001});
  far.flip(1, 0);
  expect(invariant_named("nearest-exhaustive"), {far, {}, true}, false);
  // More than 2^16 free rows on the axis that is enumerated.
  const Shape shape{131'200, 22};
  expect(invariant_named("nearest-stopped"),
         {uniform_board(choices, shape), with_one_parity_pinned(choices, shape.rows), true}, false);
  return 3;
}

std::uint64_t every_word(std::size_t words) {
  std::uint64_t boards = 0;
  for (const std::size_t width : {(64 * words) - 1, 64 * words, (64 * words) + 1}) {
    const Board clean = farthest_board({3, width});
    expect("vector-code", laws::scans_agree(clean, clean), {clean});
    for (std::size_t back = 1; back <= width; back += back % 64 == 0 ? 1 : 63, ++boards) {
      Puzzle puzzle{clean};
      puzzle.board.flip(1 + (back % 2), width - back);
      expect("vector-code", laws::scans_agree(puzzle.board, clean), puzzle);
      record_one("vector-code", puzzle, false);
    }
  }
  return boards;
}

std::uint64_t every_cell(std::size_t width) {
  const Puzzle puzzle{farthest_board({2, width})};
  Cells cells = cells_of(puzzle.board);
  expect("vector-code", laws::small_board_agrees(cells), puzzle);
  std::uint64_t boards = 0;
  for (std::vector<int>& row : cells) {
    for (int& cell : row) {
      const int original = cell;
      for (const int wrong : {1 - original, 2 + original, std::numeric_limits<int>::min()}) {
        cell = wrong;
        expect("vector-code", laws::small_board_agrees(cells), puzzle);
        record_one("vector-code", puzzle, false);
        ++boards;
      }
      cell = original;
    }
  }
  return boards;
}

}  // namespace chessboard::properties::sweep
