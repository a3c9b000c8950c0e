// Sets up the registers for the steps of instructions.s, and sums them up afterwards.

#include <array>
#include <bit>
#include <cstring>

#include "subjects.hpp"

namespace chessboard::fuzz {
namespace {

struct Registers {
  std::array<std::uint64_t, 4> memory;
  std::array<std::array<std::uint64_t, 4>, 3> vectors;
  /// rax, rcx, rdx, and the flags that were seen.
  std::array<std::uint64_t, 4> numbers;
};

const bool has_avx2 = (__builtin_cpu_init(), __builtin_cpu_supports("avx2")) &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");

}  // namespace

extern "C" void run_steps(Registers* registers, const std::uint8_t* numbers, std::size_t count,
                          bool all);

std::uint64_t run_instructions(std::size_t /*rows*/, std::size_t /*columns*/,
                               const std::uint8_t* given) {
  Registers registers{};
  std::memcpy(registers.vectors.data(), given, register_data);
  // The unknown bits are in the first vector, so the other registers are made of it too.
  registers.numbers = registers.memory = registers.vectors[0];
  run_steps(&registers, given + register_data, steps_in_a_sequence, has_avx2);
  std::uint64_t digest = 0;
  for (const std::uint64_t part : std::bit_cast<std::array<std::uint64_t, 20>>(registers)) {
    digest = std::rotl(digest, 7) + part;
  }
  return digest;
}

}  // namespace chessboard::fuzz
