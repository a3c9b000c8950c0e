// The library's solver and checker against the solver and the check extracted from Coq.

#include "proofs/model/model.hpp"

#include "properties/faulty/faulty.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  [[maybe_unused]] static const bool joined = chessboard::model::join_catalogue();
  static const Solver& solver = solver_under_test();
  Domain domain{{Family::classic, Family::constrained, Family::cells_to_target,
                 Family::cells_to_chessboard, Family::listed_pairs, Family::adjacent_cells}};
  const Family family = decode_family({data, size}, domain);
  if (family == Family::listed_pairs || family == Family::adjacent_cells) {
    domain.range.max_side = 10;  // The check from Coq is slow.
  }
  FuzzCase("model", solver, domain, {data, size}).hold({"coq-model"});
  return 0;
}
