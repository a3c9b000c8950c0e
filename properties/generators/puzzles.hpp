#pragma once

#include <vector>

#include "properties/families/family.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

/// An exact nearest search is exponential in the side, so any solver is asked only up to this.
inline constexpr std::size_t max_nearest_side = 12;
/// The range, cut down to where the searches and flows that judge this family are quick.
Range quick_range(Family family, Range range);

/// A way to draw a puzzle of a family, on a board within a range.
using Draw = Puzzle(Choices&, Family, const Range&);
/// The usual mix of sizes, where one board in 32 is long. Laws that look hardest at long boards
/// take one in 8, or one in 3.
Draw usual_puzzle, sometimes_long_puzzle, often_long_puzzle;

/// Which puzzles to generate.
struct Domain {
  std::vector<Family> families;
  Range range{};
  Draw* draw = usual_puzzle;
  [[nodiscard]] bool empty() const { return families.empty() || range.min_side > range.max_side; }
};

// What the families' generators are made of.

/// One axis or both, and perhaps pins.
Rules any_axes_and_pins(Choices& choices, Shape shape);
using DrawUnder = Puzzle(Choices&, Shape, Rules);
DrawUnder line_puzzle, nearest_puzzle, cell_puzzle, cell_puzzle_with_a_target;
/// The board with its cells exchanged, from not at all to as far as they can go.
Board shuffled_cells(Choices& choices, Board board);
/// The same, always as far as they can go.
Board scattered_cells(Choices& choices, Board board);

Puzzle any_puzzle(Choices& choices, Family family, Shape shape);
Puzzle any_puzzle(Choices& choices, const Domain& domain);

}  // namespace chessboard::properties
