#pragma once

#include <cstddef>
#include <cstdint>

namespace chessboard::fuzz {

/// `calculate` is given this many bytes of data, then the number of steps, then 4 bytes a step.
inline constexpr std::size_t calculator_data = 32;

/// Runs a program on four numbers and a little memory. It has no undefined behaviour on any bytes.
extern "C" std::uint64_t calculate(const std::uint8_t* given);

}  // namespace chessboard::fuzz
