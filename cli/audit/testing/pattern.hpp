#pragma once

#include <string>

#include "audit/testing/plan.hpp"
#include "audit/testing/trial.hpp"

namespace chessboard::cli {

/// What the failures of a program share.
struct Pattern {
  /// As in "at every odd side". Empty if nothing stands out, or if finding out would take long.
  std::string text{};
  /// It gives one answer whatever the board, as `return 0;` does.
  bool is_stub = false;
};

/// Tries a sample of every size.
Pattern pattern_of(Program& program, const Plan& plan, const Fault& fault);

}  // namespace chessboard::cli
