// Takes a true claim and alters it. The checker must accept the result exactly when it is still
// true. The first 8 bytes say how to alter it, and the rest are the puzzle.

#include "properties/generators/tamper.hpp"
#include "properties/self_tests/self_test.hpp"
#include "support/puzzle_target.hpp"

namespace chessboard::properties {
namespace {

void test_tamper(const FuzzCase& input, Bytes own) {
  const Puzzle& puzzle = input.puzzle();
  ByteChoices forgery(own);
  Answer claim = solve(puzzle.board, puzzle.rules);
  do {
    claim = tampered(forgery, puzzle, claim);
    expect_of(input, "checker-exact", laws::checker_exact_on(puzzle, claim));
  } while (!forgery.empty());
  try_self_tests(input, {"checker-exact"});
}

}  // namespace

PuzzleTarget puzzle_target() {
  using enum Family;
  return {
      .name = "tamper",
      .domain = {.families = Under{}.families(),
                 .first_families = {classic, constrained, cells_to_target, cells_to_chessboard}},
      .own_bytes = 8,
      .test = test_tamper};
}

}  // namespace chessboard::properties
