#pragma once

#include <span>
#include <vector>

#include "properties/invariants/invariant.hpp"

namespace chessboard::properties {

/// Every invariant. Those that say most about a fault come first.
std::span<const Invariant> catalogue();

/// Throws std::out_of_range if there is none.
const Invariant& invariant_named(std::string_view name);

/// The invariant on this solver, of which it keeps a copy. Its domain is empty if it does not
/// apply.
Check check_of(const Invariant& invariant, const Solver& solver);
/// Each of the catalogue that applies.
std::vector<Check> checks_of(const Solver& solver);

}  // namespace chessboard::properties
