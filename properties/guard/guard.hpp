#pragma once

// Someone else's code may crash, hang or keep state. So it runs in a process of its own, unless
// CHESSBOARD_IN_PROCESS is set, and each of those is a broken outcome like any other.

#include "properties/core/check.hpp"

namespace chessboard::properties {

/// The solver, with each of its calls under the time limit of a guarded check.
Solver timed(Solver solver);

/// For one run of the check: up to its first failure, and then the shrinking of that. An outcome is
/// broken only if it is so in a new process too, or else it says that it does not repeat.
Check guarded(const Check& check);

}  // namespace chessboard::properties
