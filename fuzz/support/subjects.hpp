#pragma once

// The functions that run both natively and on the engine. They are in a library of their own.

#include <cstddef>
#include <cstdint>

namespace chessboard::fuzz {

/// `calculate` is given this many bytes of data, then the number of steps, then 4 bytes a step.
inline constexpr std::size_t calculator_data = 32;
/// `run_instructions` is given this many bytes for its registers, then 2 bytes a step.
inline constexpr std::size_t register_data = 96;
inline constexpr std::size_t steps_in_a_sequence = 12;

/// Runs a program on four numbers and a little memory. It has no undefined behaviour on any bytes.
extern "C" std::uint64_t calculate(std::size_t rows, std::size_t columns,
                                   const std::uint8_t* given);
/// Returns a digest of the registers, and of the flags that each instruction defines.
extern "C" std::uint64_t run_instructions(std::size_t rows, std::size_t columns,
                                          const std::uint8_t* given);

}  // namespace chessboard::fuzz
