// The rules that take a flow, against every invariant that applies.

#include "support/puzzle_target.hpp"

namespace chessboard::properties {

PuzzleTarget puzzle_target() {
  using enum Is;
  using enum Family;
  return {.name = "graphs",
          .domain = {.families = Under{.graph = yes, .nearest = either}.families(),
                     .first_families = {listed_pairs, adjacent_cells, nearest_on_a_graph}},
          .test = [](const FuzzCase& input, Bytes) {
            try_every_invariant(input);
            try_self_tests(input, {"checker-exact", "nearest-sieve"});
          }};
}

}  // namespace chessboard::properties
