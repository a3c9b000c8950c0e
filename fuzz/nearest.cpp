// The nearest chessboard, on boards up to 8 x 8, against every invariant that applies.

#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  static const Solver& solver = solver_under_test();
  const Domain domain{{Family::nearest}, {.max_side = 8}};
  const FuzzCase input("nearest", solver, domain, {data, size});
  input.hold_every_invariant();
  input.hold(
      {"nearest-vector"});  // It is about the library's own search, and is quick at this size.
  return 0;
}
