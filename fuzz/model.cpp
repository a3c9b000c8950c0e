// The library's solver and checker against the solver and the check extracted from Coq.

#include "proofs/model/invariant.hpp"
#include "properties/self_tests/library.hpp"
#include "support/puzzle_target.hpp"

namespace chessboard::properties {

PuzzleTarget puzzle_target() {
  using enum Family;
  return {
      .name = "model",
      .domain = {.families = Under{}.families(),
                 .first_families = {classic, constrained, cells_to_target, cells_to_chessboard}},
      .test = [](const FuzzCase& input, Bytes) {
        static const Check check = check_under_test(laws::coq_model());
        input.try_each({&check, 1});
      }};
}

}  // namespace chessboard::properties
