#pragma once

#include <cstdint>
#include <span>

#include "properties/fuzzing/bytes.hpp"

/// Weak, so that a program which only replays inputs links without libFuzzer.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size,
                                                      std::size_t max_size);

namespace chessboard::properties {

/// LLVMFuzzerMutate, or the like.
using MutateBytes = std::size_t (*)(std::uint8_t* data, std::size_t size, std::size_t max_size);

/// Changes the input that fills the first `size` bytes of `room`, and returns its new size. Most
/// changes are the fuzzer's own. But it seldom hits on one exact side or pin, and on its own it
/// drifts towards unsolvable boards.
std::size_t mutate(std::span<std::uint8_t> room, std::size_t size, unsigned seed,
                   const FuzzDomain& domain, MutateBytes mutate_bytes);

}  // namespace chessboard::properties
