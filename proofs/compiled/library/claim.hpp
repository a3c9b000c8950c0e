#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <chessboard/rules.hpp>

#include "engine/program.hpp"

namespace chessboard::compiled {

/// That a function of the library is right on every board of one shape.
struct Claim {
  enum class Cells : std::uint8_t {
    valid,    ///< It gives the answer of Coq's circuit.
    invalid,  ///< It throws if any cell, of 32 bits, is neither 0 nor 1.
    ends,     ///< As `valid`, but the cells between the first 8 and the last 24 are fixed.
  };

  std::string function;
  std::size_t rows = 0;
  std::size_t columns = 0;
  Cells cells = Cells::valid;
  Moves moves = Moves::lines;
  bool adjacent = false;
  bool any_pins = false;

  [[nodiscard]] std::string subject() const;
};

/// Small shapes come first, for small counterexamples. `deep` adds what takes long.
std::vector<Claim> claims(bool deep);

/// A counterexample in words; nothing if the claim holds on each of Highway's `targets`.
std::optional<std::string> refute(Program& library, const Claim& claim,
                                  std::span<const std::int64_t> targets);

}  // namespace chessboard::compiled
