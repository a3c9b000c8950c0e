// The nearest search's vector code, its bounds, its proof of exactness and its stops.

#include "properties/core/library.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "support/target.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace chessboard::properties;
  const FuzzCase input("nearest_search", library(), {{Family::nearest}}, {data, size});
  // Each of these has an exact reference to run. With a few outcomes to try, that is quick.
  if (exhaustive_work(shape_of(input.puzzle()->board), input.puzzle()->rules) <= 10'000) {
    input.hold({"nearest-exhaustive", "nearest-stopped", "nearest-vector", "nearest-bounds",
                "general-method"});
  }
  input.hold({"nearest-planted"});
  return 0;
}
