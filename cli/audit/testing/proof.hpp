#pragma once

#include <functional>
#include <string>

#include "audit/testing/findings.hpp"

namespace chessboard::cli {

/// The path of chessboard-prove. If it is missing, throws std::invalid_argument with the remedy.
std::string find_prover();

/// Has the prover decide one side after another, in a sandbox of its own, and sets the proof of
/// the findings. A board that it refutes becomes their fault if the real program fails it too.
void prove(const SolutionFile& source, Program& program, const Plan& plan, bool confined,
           Seconds budget, const std::function<void(double)>& progress, Findings& findings);

}  // namespace chessboard::cli
