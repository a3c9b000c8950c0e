#pragma once

#include <functional>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

/// Up to `count` valid puzzles that each differ from this one in one thing: a cell, the order of
/// two cells or lines, a pin, a pair, the kind of swaps, the target or the shape. Many keep every
/// count and length, so a key or a claim that leaves something out fits both.
std::vector<Puzzle> neighbours_of(Choices& choices, const Puzzle& puzzle, std::size_t count,
                                  const std::function<bool(const Puzzle&)>& is_wanted);

}  // namespace chessboard::properties
