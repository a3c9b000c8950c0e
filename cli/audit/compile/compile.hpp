#pragma once

#include <string>
#include <vector>

#include "audit/sandbox/sandbox.hpp"
#include "audit/source/source.hpp"

namespace chessboard::cli {

inline constexpr Seconds build_limit{120};

struct Compiled {
  /// The code as the compiler took it: adapted, and without its tests where that worked.
  std::string text;
  /// What built it, and what starts it, in the sandbox.
  std::vector<std::string> build_command;
  std::vector<std::string> command;
};

void add_drivers(const Sandbox& sandbox, const Language& language);

/// Puts the solution and its driver into the sandbox, and compiles them. Throws BuildError.
Compiled compile(const Sandbox& sandbox, const SolutionFile& source);

}  // namespace chessboard::cli
