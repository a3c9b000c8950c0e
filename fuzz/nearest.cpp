// The nearest chessboard, on boards up to 8 x 8, against every invariant that applies.

#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  static const Solver& solver = solver_under_test();
  const Domain domain{{Family::nearest}, {.max_side = 8}};
  FuzzCase("nearest", solver, domain, {data, size}).hold_every_invariant();
  return 0;
}
