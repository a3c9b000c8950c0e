// Cell swaps, to a target and to a chessboard, against every invariant that applies.

#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  static const Solver& solver = solver_under_test();
  const Domain domain{{Family::cells_to_target, Family::cells_to_chessboard}};
  FuzzCase("cells", solver, domain, {data, size}).hold_every_invariant();
  return 0;
}
