// Line swaps that a formula counts, against every invariant that applies.

#include "support/puzzle_target.hpp"

namespace chessboard::properties {

PuzzleTarget puzzle_target() {
  using enum Is;
  using enum Family;
  return {.name = "lines",
          .domain = {.families = Under{.cells = no, .graph = no}.families(),
                     .first_families = {classic, constrained}},
          .test = try_every_invariant};
}

}  // namespace chessboard::properties
