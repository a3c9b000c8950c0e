#pragma once

// What each kind of subject gets to see in the sandbox.

#include <string>

#include "audit/sandbox/view.hpp"
#include "audit/source/source.hpp"

namespace chessboard::cli {

/// Its language's installation, and its headers or modules.
View view_for(const SolutionFile& source);

/// The programs and files that the command names, and the code that those name in turn.
View view_for(const std::string& shell_command);

}  // namespace chessboard::cli
