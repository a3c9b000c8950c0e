// Cell swaps that a formula counts, against every invariant that applies.

#include "support/puzzle_target.hpp"

namespace chessboard::properties {

PuzzleTarget puzzle_target() {
  using enum Is;
  using enum Family;
  return {.name = "cells",
          .domain = {.families = Under{.cells = yes, .graph = no}.families(),
                     .first_families = {cells_to_target, cells_to_chessboard}},
          .test = try_every_invariant};
}

}  // namespace chessboard::properties
