#pragma once

// The few lines of a program's errors that say why it ended, and where.

#include <string>

#include "audit/sandbox/sandbox.hpp"

namespace chessboard::cli {

/// For any program: how it ended, and the start and the end of its errors.
std::string describe(const Ending& ending);

/// For a solution: the cause that its runtime names, at the innermost line of the user's own code.
/// That is the solution's file, or another in `folder`.
std::string describe_crash(const Ending& ending, const std::string& folder);

/// The `file:line` or `file:line:column` in the line that names the user's code, or nothing.
std::string_view place_in(std::string_view line, const std::string& folder);

}  // namespace chessboard::cli
