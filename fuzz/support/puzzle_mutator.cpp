// For the targets whose bytes start with a puzzle. Most changes are libFuzzer's own. But it seldom
// hits on one exact side or pin, and on its own it drifts towards unsolvable boards.

#include <array>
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
  if (kind < 4) {
    // Several at once, since a fault may need a side and a flip, and neither alone is new coverage.
    constexpr std::array changes{with_new_rules, with_new_side, with_new_side,
                                 with_new_axis,  with_new_edit, with_new_edit};
    for (std::size_t left = choices.between(1, 4); left > 0; --left) {
      size = choices.pick(changes)(choices, {data, max_size}, size);
    }
    return size;
  }
  size = LLVMFuzzerMutate(data, size, max_size);
  if (kind < 6) {
    make_solvable({data, size});
  }
  return size;
}
