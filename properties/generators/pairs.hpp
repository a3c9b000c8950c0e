#pragma once

#include <cstddef>
#include <vector>

#include <chessboard/rules.hpp>

#include "properties/generators/choices.hpp"

namespace chessboard::properties {

/// A graph on so many lines: a chain, ring, star or tree, or random, often with some edges missing.
/// The pairs come in any order, either way round, and sometimes one twice.
std::vector<LinePair> any_pairs(Choices& choices, std::size_t lines);

/// Every pair of so many lines, or every pair of neighbours.
std::vector<LinePair> all_pairs(std::size_t lines, bool adjacent = false);

}  // namespace chessboard::properties
