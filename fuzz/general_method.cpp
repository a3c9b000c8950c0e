// Rules that have a formula. The flow must give the same on the graph of their swaps.

#include "support/puzzle_target.hpp"

namespace chessboard::properties {

PuzzleTarget puzzle_target() {
  using enum Is;
  using enum Family;
  return {
      .name = "general_method",
      .domain = {.families = Under{.graph = no}.families(),
                 .range = {.max_side = 16},
                 .first_families = {classic, constrained, cells_to_target, cells_to_chessboard}},
      .test = [](const FuzzCase& input, Bytes) { try_self_tests(input, {"general-method"}); }};
}

}  // namespace chessboard::properties
