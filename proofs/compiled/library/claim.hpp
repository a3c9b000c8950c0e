#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <chessboard/rules.hpp>

#include "library/harness.hpp"
#include "proof/prover.hpp"

namespace chessboard::compiled {

/// That a function of the library is right on every board of one shape.
struct Claim {
  enum class Cells : std::uint8_t {
    valid,    ///< It gives the answer of Coq's circuit.
    invalid,  ///< It throws if any cell, of 32 bits, is neither 0 nor 1.
    ends,     ///< As `valid`, but the middle of a long board is fixed.
  };

  Function function{};
  std::size_t rows = 0;
  std::size_t columns = 0;
  Cells cells = Cells::valid;
  Moves moves = Moves::lines;
  bool adjacent = false;
  bool any_pins = false;
  bool is_slow = false;  ///< Too slow to repeat for each instruction set.

  [[nodiscard]] std::string subject() const;
  [[nodiscard]] std::string name() const;
  /// Which boards of its shape it is about.
  [[nodiscard]] const char* boards() const {
    if (cells == Cells::invalid) {
      return "every board is refused if a cell is not 0 or 1";
    }
    return cells == Cells::ends ? "only boards whose middle is one fixed pattern" : "every board";
  }
};

/// Small shapes come first, for small counterexamples. `deep` adds what takes long.
std::vector<Claim> claims(bool deep);

/// Why the claim is refuted or undecided, in words. Nothing if it is proved.
std::optional<std::string> why_not_proved(Prover& prover, const Claim& claim);

}  // namespace chessboard::compiled
