// The nearest chessboard: the invariants on small boards, and on all the parts of the search.

#include "properties/reference/exhaustive_nearest.hpp"
#include "support/puzzle_target.hpp"

namespace chessboard::properties {
namespace {

constexpr std::size_t small_side = 8;

void test_nearest(const FuzzCase& input, Bytes /*own*/) {
  const Shape shape = shape_of(input.puzzle().board);
  if (fits({.max_side = small_side}, shape)) {
    try_every_invariant(input);
  }
  // Each of these has an exact reference to run. With a few outcomes to try, that is quick.
  if (exhaustive_work(shape, input.puzzle().rules) <= 10'000) {
    try_self_tests(input,
                   {"nearest-exhaustive", "nearest-stopped", "nearest-vector", "nearest-bounds",
                    "nearest-imbalance", "nearest-strips", "nearest-lone-flips", "nearest-floor",
                    "nearest-alone", "general-method"});
  }
  try_self_tests(input, {"nearest-planted"});
}

}  // namespace

PuzzleTarget puzzle_target() {
  using enum Is;
  return {.name = "nearest",
          .domain = {.families = Under{.graph = no, .nearest = yes}.families(),
                     .first_families = {Family::nearest},
                     .first_max_side = small_side},
          .test = test_nearest};
}

}  // namespace chessboard::properties
