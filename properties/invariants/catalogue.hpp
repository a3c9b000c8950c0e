#pragma once

#include <span>
#include <string_view>

#include "properties/invariants/invariant.hpp"

namespace chessboard::properties {

/// Every invariant. Those that say most about a fault come first.
std::span<const Invariant> catalogue();
/// Throws std::out_of_range for a name that is not in the catalogue.
const Invariant& invariant_named(std::string_view name);

/// The puzzles that both the invariant and the solver take. Empty if it does not apply.
Domain domain_of(const Invariant& invariant, const Solver& solver);

/// Tests the invariant, if it applies. A solver that throws has broken it.
Outcome hold(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle);

/// The solver extracted from Coq. proofs/model sets it in the programs that link that; elsewhere it
/// stays null, and `coq-model` does not apply.
inline Count (*coq_model)(const Board&, const Rules&) = nullptr;
/// Likewise the check of a claim under listed pairs or adjacent cells.
inline bool (*coq_accepts)(const Board&, const Rules&, const Answer&) = nullptr;

}  // namespace chessboard::properties
