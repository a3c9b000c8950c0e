#pragma once

#include <string>

#include "audit/testing/plan.hpp"
#include "audit/testing/trial.hpp"

namespace chessboard::cli {

/// Tries a sample of every size, and says what the failures share, as in "at every odd side".
/// Empty if nothing stands out, or if finding out would take long.
std::string pattern_of(Program& program, const Plan& plan, const Fault& fault);

}  // namespace chessboard::cli
