#pragma once

#include <string>

#include "audit/testing/plan.hpp"
#include "audit/testing/trial.hpp"
#include "properties/invariants/catalogue.hpp"

namespace chessboard::cli {

/// The same fault, or one on a smaller board that the plan's samples missed.
Fault shrunk(Program& program, const Plan& plan, const Fault& found);

struct Diagnosis {
  const properties::Invariant* invariant = nullptr;
  /// How the answers break it. Empty if no breach was shown, and the invariant is the one that
  /// decides the board.
  std::string detail{};
  /// A crash, a hang or a stub shows no misunderstanding of the puzzle.
  bool has_a_lesson = true;

  [[nodiscard]] bool is_broken() const { return !detail.empty(); }
};

Diagnosis diagnose(Program& program, const Plan& plan, const Fault& fault, bool is_stub);

}  // namespace chessboard::cli
