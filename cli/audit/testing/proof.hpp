#pragma once

#include <functional>

#include "audit/testing/findings.hpp"

namespace chessboard::cli {

/// Has the prover decide one side after another, and sets the proof of the findings. A fault that
/// it finds becomes theirs. `time_limit` is that of one board.
void prove(const SolutionFile& source, Program& program, const Plan& plan, bool confined,
           Seconds time_limit, const std::function<void(double)>& progress, Findings& findings);

}  // namespace chessboard::cli
