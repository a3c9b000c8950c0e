// For some instructions VEX's code calls a function of its own. Those for the flags are in
// flags.hpp.

#include <cpuid.h>

#include "engine/arithmetic.hpp"
#include "engine/operations.hpp"

namespace chessboard::compiled {
namespace {

/// `pext` gathers the bits that a mask names, and `pdep` spreads them.
template <bool gathers>
Lanes by_mask(Path& path, Given x) {
  return {path.for_each_case(x[1][0], 64, [&](std::uint64_t mask) {
    std::vector<Bit> bits(64);
    for (unsigned place = 0, taken = 0; place < 64; ++place) {
      if (((mask >> place) & 1U) != 0) {
        bits[gathers ? taken : place] = x[0][0][gathers ? place : taken];
        ++taken;
      }
    }
    return Word(64, std::move(bits), 0);
  })};
}

Lanes sum_of_distances(Path& /*path*/, Given x) {
  Word sum;
  for (unsigned from = 0; from < 64; from += 8) {
    const Word a = x[0][0].slice(from, 8);
    const Word b = x[1][0].slice(from, 8);
    sum = sum + select(less(a, b), b - a, a - b).resized(64);
  }
  return {sum};
}

Lanes sums_of_wide_products(Path& /*path*/, Given x) {
  const auto product = [&](unsigned from) {
    return x[0][0].slice(from, 16).sign_extended(32) * x[1][0].slice(from, 16).sign_extended(32);
  };
  return {product(0) + product(16), product(32) + product(48)};
}

// A program chooses its vector code by these two, so they say what this processor says. VEX's own
// answers would hide AVX-512, and code would be proved that never runs.

Lanes identify_processor(Path& path, Given x) {
  return lanes_of(4, [&](std::size_t index) {
    // Most leaves ignore the second operand, which is then often unset.
    const Word part = select(x[1][0].anywhere(&Bit::unset), Word(), x[1][0]);
    return path.for_each_case(
        joined(x[0][0].resized(32), part.resized(32)), 64, [&](std::uint64_t leaf) {
          std::array<unsigned, 4> answers{};
          __cpuid_count(static_cast<unsigned>(leaf), static_cast<unsigned>(leaf >> 32U), answers[0],
                        answers[1], answers[2], answers[3]);
          return Word(64, answers.at(index));
        });
  });
}

Lanes enabled_registers(Path& path, Given x) {
  path.stop_if(~is_zero(x[0][0].resized(32)), Stop::Kind::unknown,
               "uses `xgetbv` in a way that the prover does not model");
  unsigned low = 0;
  unsigned high = 0;
  asm("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return {{64, low}, {64, high}};
}

/// The settings of floating point, which a run never changes.
template <std::uint64_t setting>
Lanes usual(Path& /*path*/, Given /*x*/) {
  return {{64, setting}};
}

}  // namespace

std::span<const Meaning> helper_meanings() {
  static const std::vector<Meaning> table{
      {"amd64g_calculate_pext", by_mask<true>},
      {"amd64g_calculate_pdep", by_mask<false>},
      {"amd64g_calculate_mmx_psadbw", sum_of_distances},
      {"amd64g_calculate_mmx_pmaddwd", sums_of_wide_products},
      {"amd64g_create_fpucw", usual<0x37f>},
      {"cpuid", identify_processor},
      {"xgetbv", enabled_registers},
  };
  return table;
}

}  // namespace chessboard::compiled
