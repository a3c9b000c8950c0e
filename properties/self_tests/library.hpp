#pragma once

// The library as the subject of checks.

#include <span>

#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

/// For every family. Its nearest search throws unless it ends, and ends exact.
const Solver& library();

/// The invariant on each public function that answers puzzles, since they take different paths.
Check library_check(const Invariant& invariant);
/// Those of the whole catalogue, and then the self-tests.
std::span<const Check> library_checks();

// These take the faulty solver that CHESSBOARD_FAULTY names, if any, in place of the library.
Check check_under_test(const Invariant& invariant);
std::span<const Check> checks_under_test();
/// Without the self-tests.
std::span<const Check> invariants_under_test();

}  // namespace chessboard::properties
