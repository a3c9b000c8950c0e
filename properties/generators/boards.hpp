#pragma once

// Solvable boards are too rare to meet by chance (200 of the 2^36 at 6 x 6), and so are the boards
// that are nearly solvable. So boards are built by class.

#include <cstddef>
#include <span>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

struct BoardClass {
  /// How often `any_board` picks it, against the others.
  std::size_t weight;
  /// On shapes too small to have such a board, it gives the closest that it can.
  Board (*make)(Choices&, Shape, const Rules&);
};

std::span<const BoardClass> board_classes();
/// The rules, here and below, must swap lines.
Board any_board(Choices& choices, Shape shape, const Rules& rules = {});
/// Under constraints, one in a few is solvable only without them.
Board solvable_board(Choices& choices, Shape shape, const Rules& rules = {});
Board uniform_board(Choices& choices, Shape shape);

/// Inverts the cells where a stretch of rows meets a stretch of columns.
void flip_block(Board& board, Stretch rows, Stretch columns);

/// One fixed board that costs the diameter on both axes.
Board farthest_board(Shape shape);

}  // namespace chessboard::properties
