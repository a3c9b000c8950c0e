#pragma once

#include "properties/core/check.hpp"

namespace chessboard::command_laws {

/// `chessboard solve --json`. Each certificate is read back, and `chessboard check` must accept it.
const properties::Solver& the_command();

/// `check` accepts a certificate exactly when it is well formed and true.
properties::Outcome judges_forgeries(const properties::Puzzle& puzzle);

}  // namespace chessboard::command_laws
