// Line swaps, with and without constraints, against every invariant that applies.

#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  static const Solver& solver = solver_under_test();
  const Domain domain{{Family::classic, Family::constrained}};
  FuzzCase("lines", solver, domain, {data, size}).hold_every_invariant();
  return 0;
}
