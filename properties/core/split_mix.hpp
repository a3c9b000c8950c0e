#pragma once

#include <cstdint>

namespace chessboard::properties {

/// The next number of the SplitMix64 sequence. One word of state, so it is free to start.
constexpr std::uint64_t split_mix(std::uint64_t& state) {
  state += 0x9E37'79B9'7F4A'7C15;
  std::uint64_t mixed = (state ^ (state >> 30U)) * 0xBF58'476D'1CE4'E5B9;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94D0'49BB'1331'11EB;
  return mixed ^ (mixed >> 31U);
}

}  // namespace chessboard::properties
