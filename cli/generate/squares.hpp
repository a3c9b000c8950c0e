#pragma once

// The kinds of square board that a test set is chosen from. Frozen, as dice.hpp explains.

#include <cstddef>
#include <span>
#include <string_view>

#include <chessboard/board.hpp>

#include "generate/dice.hpp"

namespace chessboard::cli {

struct SquareKind {
  std::string_view name;
  /// How often `any_kind` picks it, against the others.
  std::size_t weight;
  Board (*make)(Dice&, std::size_t side);
};

std::span<const SquareKind> square_kinds();
const SquareKind& any_kind(Dice& dice);

/// A board of the kind with a side of at least 2, transposed half of the time.
Board drawn_square(Dice& dice, const SquareKind& kind, std::size_t side);
/// One fixed board that needs the most swaps that its side allows.
Board farthest_square(std::size_t side);

}  // namespace chessboard::cli
