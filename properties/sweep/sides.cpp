#include <algorithm>

#include "properties/core/memory.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

/// Boost.Graph's flow is slow. Without it the checker still confirms that no list is shorter.
void expect_right(const Puzzle& puzzle, bool solvable, bool with_boost) {
  const Memory memory;
  expect_judged("certified", puzzle, solvable);
  if (!traits_of(puzzle).graph || with_boost) {
    expect_judged("plain-solver", puzzle, solvable);
  } else {
    expect("replay", puzzle, solvable);
  }
}

}  // namespace

std::uint64_t every_family_at(std::size_t side) {
  SeededChoices choices(side);
  std::uint64_t puzzles = 0;
  for (const Family family : all_families()) {
    for (const Shape shape : {Shape{1 + (side % 2), side}, Shape{side, 2 - (side % 2)},
                              Shape{3, side}, Shape{side, 3}}) {
      // A solvable one takes every step of the solver, and any other stops early.
      for (int left = 4; left > 0; --left) {
        const Puzzle puzzle = any_puzzle(choices, family, shape);
        const bool solvable = plainly_solvable(puzzle.board, puzzle.rules);
        expect_right(puzzle, solvable, side <= 24 || (puzzle.nearest && shape.rows <= 2));
        if (!traits_of(puzzle).graph && shape.rows == 3) {
          expect("checker-exact", puzzle, solvable);
        }
        ++puzzles;
        left = solvable || puzzle.nearest ? 0 : left;
      }
    }
  }
  return puzzles;
}

std::uint64_t across_the_grid(Shape shape) {
  const auto [rows, columns] = shape;
  const auto from_to = [&](auto from, auto to) {
    return Puzzle{board_of(shape, from),
                  {.moves = Moves::cells, .adjacent = true, .target = board_of(shape, to)}};
  };
  const auto expect_swaps = [](const Puzzle& puzzle, std::uint64_t swaps) {
    const Count found = count_swaps(puzzle.board, puzzle.rules);
    expect("minimal",
           found == swaps ? held() : broken("it answers ", to_text(found), ", not ", swaps),
           puzzle);
    expect_judged("certified", puzzle, true);
  };
  const std::size_t last = columns - 1;
  expect_swaps(
      from_to([](auto, auto c) { return c == 0; }, [&](auto, auto c) { return c == last; }),
      rows * last);
  expect_swaps(from_to([](auto r, auto) { return r == 0; },
                       [&](auto r, auto) { return r + 1 == shape.rows; }),
               columns * (rows - 1));
  // Counted row by row, the end of a row is next to the start of the one below.
  const Puzzle wrapping = from_to([&](auto r, auto c) { return c == last && r + 1 < shape.rows; },
                                  [](auto r, auto c) { return c == 0 && r > 0; });
  expect_swaps(wrapping, (rows - 1) * columns);
  for (std::size_t row = 1; row < rows; ++row) {
    const CellSwap corner{{row - 1, last}, {row, 0}};
    expect("checker-exact", laws::checker_exact_on(wrapping, Solution{{corner}}), wrapping);
  }
  return 3;
}

std::uint64_t two_flips_apart(std::size_t length, Stretch distances) {
  SeededChoices choices(length + distances.first);
  const Board sound = solvable_board(choices, {3, length});
  std::uint64_t puzzles = 0;
  for (std::size_t distance = distances.first; distance <= distances.last; ++distance) {
    // A flip in the first column would invert what the whole row is compared with.
    const std::size_t first = choices.between(1, length - 1 - distance);
    Puzzle lines{sound};
    lines.board.flip(1 + (distance % 2), first);
    lines.board.flip(1 + (distance % 2), first + distance);
    const Puzzle cells{lines.board, {.moves = Moves::cells, .target = sound}};
    for (const Puzzle& puzzle : {lines, transposed(lines), cells, transposed(cells)}) {
      expect_judged("plain-solver", puzzle, plainly_solvable(puzzle.board, puzzle.rules));
      ++puzzles;
    }
    for (const Puzzle& puzzle : {cells, transposed(cells)}) {
      expect("vector-code", laws::scans_agree(puzzle.board, puzzle.rules.target.value()), puzzle);
    }
    const Cells wide = lines.board.to_cells();
    expect("vector-code", laws::small_board_agrees(wide), lines);
    expect("vector-code", laws::cell_difference_agrees(wide, sound.to_cells()), cells);
  }
  return puzzles;
}

}  // namespace chessboard::properties::sweep
