#include <limits>
#include <utility>
#include <vector>

#include "properties/generators/puzzles.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {

std::uint64_t every_family(Shape shape) {
  SeededChoices choices((shape.rows << 32U) + shape.columns);
  std::uint64_t puzzles = 0;
  for (const Family family : Under{.graph = Is::no, .nearest = Is::either}.families()) {
    for (const Shape turned : {shape, Shape{shape.columns, shape.rows}}) {
      const Puzzle puzzle = any_puzzle(choices, family, turned);
      const bool solvable = plain_count(puzzle.board, puzzle.rules).has_value();
      expect_judged("plain-solver", puzzle, solvable);
      expect("certified", puzzle, solvable);  // unless the moves are too many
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
        expect_judged("plain-solver", puzzle, solvable);
        expect_judged("certified", puzzle, solvable);
        ++puzzles;
      }
    }
  }
  return puzzles;
}

std::uint64_t inverted_at_an_edge(std::size_t edge) {
  const Shape shape{2, (2 * edge) + 1024};
  const Board goal = chessboard_of(shape, false);
  std::uint64_t puzzles = 0;
  for (const Stretch stretch :
       {Stretch{0, edge - 1}, Stretch{edge, (2 * edge) - 1}, Stretch{edge, shape.columns - 1}}) {
    Puzzle puzzle{goal};
    flip_block(puzzle.board, {1, 1}, stretch);
    expect("vector-code", laws::scans_agree(puzzle.board, goal), puzzle);
    expect_judged("plain-solver", puzzle, false);
    expect_judged("plain-solver", transposed(puzzle), false);
    puzzles += 2;
  }
  return puzzles;
}

std::uint64_t every_rotation(std::size_t length) {
  std::uint64_t puzzles = 0;
  for (std::size_t turn = 0; turn < length; ++turn, puzzles += 2) {
    const auto cell = [&](auto, auto column) { return (column + turn) % length < length / 2; };
    const Puzzle puzzle{board_of({1, length}, cell), {.adjacent = true}};
    expect_judged("plain-solver", puzzle, true);
    expect_judged("plain-solver", transposed(puzzle), true);
  }
  return puzzles;
}

std::uint64_t claims_on_every_line(Shape shape) {
  SeededChoices choices(shape.columns);
  const Puzzle wide{uniform_board(choices, shape)};
  const Puzzle tall = transposed(wide);
  const std::size_t last = shape.columns - 1;
  for (std::size_t row = 0; row < shape.rows; ++row) {
    for (std::size_t other = 0; other < shape.rows; ++other) {
      const std::size_t ones = ones_in(line_of(wide.board, Axis::rows, other));
      const auto claim = [](const Puzzle& puzzle, const Obstruction& obstruction) {
        expect("checker-exact", laws::checker_exact_on(puzzle, obstruction), puzzle);
      };
      claim(wide, UnbalancedLine{Axis::rows, row, ones});
      claim(tall, UnbalancedLine{Axis::columns, row, ones});
      claim(wide, OddRectangle{row, last / 2, other, last});
      claim(tall, OddRectangle{last / 2, row, last, other});
    }
  }
  return 2;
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
    expect_judged("plain-solver", puzzle, solvable);
    for (const char* name : {"certified", "checker-exact"}) {  // unless the moves are too many
      expect(name, puzzle, solvable);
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

std::uint64_t every_word(std::size_t words) {
  std::uint64_t boards = 0;
  for (const std::size_t width : {(64 * words) - 1, 64 * words, (64 * words) + 1}) {
    const Board clean = farthest_board({3, width});
    expect("vector-code", laws::scans_agree(clean, clean), {clean});
    for (std::size_t back = 1; back <= width; back += back % 64 == 0 ? 1 : 63, ++boards) {
      Puzzle puzzle{clean};
      puzzle.board.flip(1 + (back % 2), width - back);
      expect("vector-code", laws::scans_agree(puzzle.board, clean), puzzle);
      record_one("vector-code", "count_swaps", puzzle, false);
    }
  }
  return boards;
}

std::uint64_t every_cell(std::size_t width) {
  const Puzzle puzzle{farthest_board({2, width})};
  const Cells sound = puzzle.board.to_cells();
  Cells cells = sound;
  expect("vector-code", laws::small_board_agrees(cells), puzzle);
  std::uint64_t boards = 0;
  for (std::vector<int>& row : cells) {
    for (int& cell : row) {
      const int original = cell;
      for (const int wrong : {1 - original, 2 + original, std::numeric_limits<int>::min()}) {
        cell = wrong;
        expect("vector-code", laws::small_board_agrees(cells), puzzle);
        expect("vector-code", laws::cell_difference_agrees(cells, sound), puzzle);
        record_one("vector-code", "moves_to_chessboard", puzzle, false);
        ++boards;
      }
      cell = original;
    }
  }
  // A whole row of twos and threes still has the pattern of the first.
  for (int& cell : cells.back()) {
    cell += 2;
  }
  expect("vector-code", laws::small_board_agrees(cells), puzzle);
  record_one("vector-code", "moves_to_chessboard", puzzle, false);
  return boards + 1;
}

std::uint64_t two_random_boards(Shape shape) {
  SeededChoices choices(shape.rows + shape.columns);
  const Puzzle puzzle{uniform_board(choices, shape),
                      {.moves = Moves::cells, .target = uniform_board(choices, shape)}};
  expect(
      "vector-code",
      laws::cell_difference_agrees(puzzle.board.to_cells(), puzzle.rules.target.value().to_cells()),
      puzzle);
  record_one("vector-code", "min_swaps", puzzle,
             count_swaps(puzzle.board, puzzle.rules).has_value());
  return 1;
}

std::uint64_t spoilt_at_the_ends(Shape shape) {
  const Puzzle puzzle{chessboard_of(shape, false)};
  const Cells sound = puzzle.board.to_cells();
  std::vector spoilt(6, sound);
  spoilt[0].front().front() = 2;
  spoilt[1].back().back() = 2;
  spoilt[2].back().pop_back();
  spoilt[3].back().push_back(0);
  spoilt[4].pop_back();
  spoilt[5].assign(shape.rows, std::vector<int>(shape.columns + 1));
  for (const Cells& cells : spoilt) {
    expect("vector-code", laws::cell_difference_agrees(cells, sound), puzzle);
    record_one("vector-code", "min_swaps", puzzle, false);
  }
  return spoilt.size();
}

}  // namespace chessboard::properties::sweep
