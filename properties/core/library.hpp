#pragma once

// The library as a subject of the invariants.

#include <span>
#include <string_view>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// A public function that answers puzzles, dressed as a solver.
struct Function {
  std::string_view name;
  Solver solver;
};

/// All of them. They take different paths through the library, so each faces every invariant.
std::span<const Function> library_functions();

/// The library, for every family. To hold an invariant against this very object is to hold it
/// against each of `library_functions`. Its nearest search throws unless it ends, and ends exact.
const Solver& library();
inline bool is_library(const Solver& solver) { return &solver == &library(); }

}  // namespace chessboard::properties
