// Listed pairs, adjacent cells and the nearest chessboard on a graph, against every invariant that
// applies. The references are slow here, so boards stop at 10 x 10.

#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  static const Solver& solver = solver_under_test();
  const Domain domain{{Family::listed_pairs, Family::adjacent_cells, Family::nearest_on_a_graph},
                      {.max_side = 10}};
  const FuzzCase input("graphs", solver, domain, {data, size});
  input.hold_every_invariant();
  input.hold({"checker-exact", "nearest-sieve"});
  return 0;
}
