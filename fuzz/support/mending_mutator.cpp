// New code in the nearest search is reached by unsolvable boards, so libFuzzer drifts towards
// those. With this linked in, one change in five ends by making its puzzle solvable.

#include <cstddef>
#include <cstdint>

#include "properties/fuzzing/decode.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  size = LLVMFuzzerMutate(data, size, max_size);
  if (seed % 5 == 0) {
    chessboard::properties::make_solvable({data, size});
  }
  return size;
}
