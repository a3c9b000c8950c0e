#include <chessboard/properties.hpp>

#include "own_solver.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto solver = chessboard::properties::classic_solver(own_solver);
  chessboard::properties::fuzz_one(solver, data, size);
  return 0;
}
