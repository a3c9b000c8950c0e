// Packed words, vectors and the refusal of bad input, on every instruction set that this machine
// runs. The first byte says how many words the scans get in a row, and the rest are the puzzle.

#include <algorithm>

#include "properties/self_tests/self_test.hpp"
#include "support/puzzle_target.hpp"

namespace chessboard::properties {
namespace {

void test_vector_code(const FuzzCase& input, Bytes own) {
  try_self_tests(input, {"valid-input", "packed-board", "vector-code"});

  // The top rows again, with their first column repeated to make them up to 17 words longer.
  const Puzzle& puzzle = input.puzzle();
  const std::size_t before = own.empty() ? 0 : own[0] * 17U / 4;
  const auto widened = [&](const Board& board) {
    return board_of({std::min<std::size_t>(board.rows(), 3), before + board.columns()},
                    [&](auto r, auto c) { return board.at(r, std::max(c, before) - before); });
  };
  const Board from = widened(puzzle.board);
  const Board to = widened(puzzle.rules.target.value_or(puzzle.board));
  expect_of(input, "vector-code", laws::scans_agree(from, to));
  expect_of(input, "vector-code", laws::cell_difference_agrees(from.to_cells(), to.to_cells()));
}

}  // namespace

PuzzleTarget puzzle_target() {
  using enum Is;
  using enum Family;
  return {.name = "vector_code",
          .domain = {.families = Under{.graph = no}.families(),
                     .first_families = {classic, cells_to_target, constrained}},
          .own_bytes = 1,
          .test = test_vector_code};
}

}  // namespace chessboard::properties
