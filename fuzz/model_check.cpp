// The library's checker against the check extracted from Coq, under the rules that have no formula.

#include "proofs/model/model.hpp"
#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  [[maybe_unused]] static const bool joined = chessboard::model::join_catalogue();
  static const Solver& solver = solver_under_test();
  const Domain domain{{Family::listed_pairs, Family::adjacent_cells}, {.max_side = 10}};
  FuzzCase("model_check", solver, domain, {data, size}).hold({"coq-model"});
  return 0;
}
