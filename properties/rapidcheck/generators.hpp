#pragma once

#include <chessboard/rapidcheck.hpp>

#include "properties/generators/puzzles.hpp"

namespace chessboard::gen {

/// Puzzles of the domain, which RapidCheck shrinks through their Simplifications.
rc::Gen<properties::Puzzle> puzzle(const properties::Domain& domain);

}  // namespace chessboard::gen
