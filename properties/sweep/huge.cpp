#include <stdexcept>
#include <utility>
#include <vector>

#include "properties/reference/nearness.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

constexpr std::uint64_t ones = ~std::uint64_t{0};
constexpr std::uint64_t stripes = 0xAAAA'AAAA'AAAA'AAAA;

/// Every word of the board is `word`. The width is a number of whole words.
Board filled(Shape shape, std::uint64_t word) {
  return {shape.rows, shape.columns, std::vector(shape.rows * (shape.columns / 64), word)};
}

void expect_count(const Puzzle& puzzle, std::uint64_t planted) {
  if (const Count swaps = count_swaps(puzzle.board, puzzle.rules); swaps != planted) {
    expect("minimal", broken("it answers ", to_text(swaps), ", and ", planted, " were planted"),
           puzzle);
  }
  record_one("minimal", "count_swaps", puzzle, true);
}

void expect_obstruction(const Puzzle& puzzle, const Obstruction& planted, bool with_checker) {
  const Answer answer = solve(puzzle.board, puzzle.rules);
  if (answer != Answer{planted}) {
    expect(broken_invariant(planted), broken("it shows ", answer, ", not ", planted), puzzle);
  }
  if (const Flaw flaw = with_checker ? find_flaw(puzzle.board, puzzle.rules, answer) : Flaw{}) {
    expect("certified", broken("the checker says: ", *flaw), puzzle);
  }
  record_one(broken_invariant(planted), "solve", puzzle, false);
}

Count moves_listed(const Puzzle& puzzle) {
  try {
    return std::get<Solution>(solve(puzzle.board, puzzle.rules)).moves.size();
  } catch (const TooManyMoves&) {
    return std::nullopt;
  }
}

}  // namespace

std::uint64_t huge_counts() {
  // With all zeros first, the k-th one is half - k - 1 places from where 0101... wants it.
  constexpr std::size_t half = std::size_t{1} << 17U;
  const Puzzle sorted{board_of({1, 2 * half}, [](auto, auto column) { return column >= half; }),
                      {.adjacent = true}};
  expect_count(sorted, half * (half - 1) / 2);
  expect_count(transposed(sorted), half * (half - 1) / 2);

  // Each word has 32 misplaced ones, but for the last, which has none and then one.
  constexpr std::size_t limit = 10'000'000;
  constexpr Shape shape{1, (2 * limit) + 64};
  Puzzle puzzle{filled(shape, stripes), {.moves = Moves::cells, .target = filled(shape, ~stripes)}};
  flip_block(puzzle.board, {0, 0}, {2 * limit, shape.columns - 1});
  const Count at_the_limit = moves_listed(puzzle);
  flip_block(puzzle.board, {0, 0}, {2 * limit, (2 * limit) + 1});
  expect_count(puzzle, limit + 1);
  if (at_the_limit != limit || moves_listed(puzzle)) {
    expect("replay", broken("a list of moves does not end at ", limit), puzzle);
  }
  return 4;
}

std::uint64_t huge_sides() {
  constexpr std::size_t last = (std::size_t{1} << 22U) + 127;
  Board board = filled({2, last + 1}, stripes);
  flip_block(board, {1, 1}, {0, last});
  board.apply(LineSwap{Axis::columns, last - 1, last});
  for (Puzzle puzzle : {Puzzle{board}, transposed(Puzzle{board})}) {
    const Cell corner{puzzle.board.rows() - 1, puzzle.board.columns() - 1};
    for (const Moves moves : {Moves::cells, Moves::lines}) {
      puzzle.rules.moves = moves;
      expect_count(puzzle, moves == Moves::cells ? 2 : 1);
      const Flaw flaw = find_flaw(puzzle.board, puzzle.rules, solve(puzzle.board, puzzle.rules));
      expect("certified", flaw ? broken("the checker says: ", *flaw) : held(), puzzle);
    }
    puzzle.board.flip(corner.row, corner.column);
    expect_obstruction(puzzle, OddRectangle{0, 0, corner.row, corner.column}, true);
  }
  Puzzle puzzle{board, {}, true};
  puzzle.board.flip(1, last);
  const Interval found = interval_of(nearest(puzzle.board, {}, [] { return true; }));
  if (!found.is_exact() || found.at_most != Nearness{1, 1}) {
    expect("nearest-minimal", broken("it answers ", found, " after one swap and one flip"), puzzle);
  }
  // The bounds read the long lines themselves, which the search above has no need to.
  expect_of_the_bounds(transposed(puzzle), false);
  return 8;
}

std::uint64_t huge_boards(bool with_checker) {
  constexpr Shape shape{65'538, 65'600};
  constexpr std::uint64_t cells = std::uint64_t{shape.rows} * shape.columns;
  {
    // Every row is 0101..., so half of the rows are wrong in every cell.
    Puzzle puzzle{filled(shape, stripes), {.moves = Moves::cells}};
    expect_count(puzzle, cells / 4);
    puzzle.rules = {};
    puzzle.board.flip(shape.rows - 1, shape.columns - 1);
    expect_obstruction(puzzle, OddRectangle{0, 0, shape.rows - 1, shape.columns - 1}, true);
  }
  // More than 2^32 ones on each colour of square.
  expect_obstruction({filled({2 * shape.rows, shape.columns}, ones), {.moves = Moves::cells}},
                     UnequalCounts{2 * cells, cells}, false);
  Puzzle full{filled(shape, ones), {.moves = Moves::cells}};
  expect_obstruction(full, UnequalCounts{cells, cells / 2}, with_checker);
  full.rules.target = filled(shape, 0);
  expect_obstruction(full, UnequalCounts{cells, 0}, with_checker);
  std::swap(full.board, *full.rules.target);
  expect_obstruction(full, UnequalCounts{0, cells}, with_checker);
  return 6;
}

}  // namespace chessboard::properties::sweep
