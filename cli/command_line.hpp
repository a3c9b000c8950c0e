#pragma once

#include "exit.hpp"

namespace chessboard::cli {

/// The whole command. It reports its own errors.
Exit run_command(int argc, const char* const* argv);

}  // namespace chessboard::cli
