#pragma once

// From a failing puzzle to a report that names the invariant and draws the smallest board.

#include <string>

#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

/// The first invariant of the catalogue that the solver breaks on this puzzle, or null.
const Invariant* first_broken(const Solver& solver, const Puzzle& puzzle);

/// The invariant's name and statement, what went wrong, and the puzzle.
std::string report(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle);
/// The same for the smallest puzzle that still breaks it.
std::string shrunk_report(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle);

}  // namespace chessboard::properties
