#pragma once

#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

/// The exact nearest search is exponential in the side, so its puzzles stay small.
inline constexpr std::size_t max_nearest_side = 12;

/// Which puzzles to generate.
struct Domain {
  std::vector<Family> families;
  Range range{};
  [[nodiscard]] bool empty() const { return families.empty() || range.min_side > range.max_side; }
};

/// Mostly small sides, often 1 or one near 30, 32 or 64, sometimes any in the range.
Shape any_shape(Choices& choices, const Range& range);
/// Rules of the family, without the target, which `any_puzzle` adds.
Rules any_rules(Choices& choices, Family family, Shape shape);
/// The board with its cells exchanged at random, from not at all to wholly.
Board shuffled_cells(Choices& choices, Board board);

Puzzle any_puzzle(Choices& choices, Family family, Shape shape);
Puzzle any_puzzle(Choices& choices, const Domain& domain);

}  // namespace chessboard::properties
