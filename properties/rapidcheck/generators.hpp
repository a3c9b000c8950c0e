#pragma once

#include <chessboard/rapidcheck.hpp>

#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

/// What RapidCheck prints of a counterexample. The report that follows has the board.
inline void showValue(const Puzzle& /*puzzle*/, std::ostream& out) { out << "(see the report)"; }

}  // namespace chessboard::properties

namespace chessboard::gen {

/// Puzzles of the domain, which RapidCheck shrinks through their Simplifications.
rc::Gen<properties::Puzzle> puzzle(const properties::Domain& domain);

}  // namespace chessboard::gen
