// The library's solver and checker against the solver extracted from Coq.

#include "proofs/model/model.hpp"

#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  [[maybe_unused]] static const bool joined = chessboard::model::join_catalogue();
  static const Solver& solver = solver_under_test();
  const Domain domain{
      {Family::classic, Family::constrained, Family::cells_to_target, Family::cells_to_chessboard}};
  FuzzCase("model", solver, domain, {data, size}).hold({"coq-model"});
  return 0;
}
