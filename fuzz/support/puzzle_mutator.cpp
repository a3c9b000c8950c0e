// For the targets whose bytes start with a puzzle. Most changes are libFuzzer's own. But it seldom
// hits on one exact side or pin, and on its own it drifts towards unsolvable boards.

#include <cstddef>
#include <cstdint>
#include <span>

#include "properties/fuzzing/decode.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  using namespace chessboard::properties;
  SeededChoices choices(seed);
  const std::size_t kind = choices.below(10);
  if (kind == 0) {
    return with_new_side(choices, {data, max_size}, size);
  }
  if (kind == 1) {
    return with_new_edit(choices, {data, max_size}, size);
  }
  size = LLVMFuzzerMutate(data, size, max_size);
  if (kind < 4) {
    make_solvable({data, size});
  }
  return size;
}
