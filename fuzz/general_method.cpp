// Rules that have a formula. The flow must give the same on the graph of their swaps.

#include "properties/core/library.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  const Domain domain{
      {Family::classic, Family::constrained, Family::cells_to_target, Family::cells_to_chessboard},
      {.max_side = 16}};
  FuzzCase("general_method", library(), domain, {data, size}).hold({"general-method"});
  return 0;
}
