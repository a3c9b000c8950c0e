// The nearest chessboard against the oracle, the checker and the invariants.

#include "support/differential.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using enum chessboard::properties::Family;
  static const std::vector families{nearest};
  chessboard::fuzz::run_differential("nearest", families, {data, size});
  return 0;
}
