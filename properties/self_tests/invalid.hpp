#pragma once

// Input that is no board, and rules that do not fit one. On a small board a class may leave the
// input valid, so a law asks validity.hpp and assumes nothing.

#include <span>
#include <string_view>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

struct CellDamage {
  std::string_view name;
  void (*apply)(Choices&, Cells&);
};

struct RuleDamage {
  std::string_view name;
  void (*apply)(Choices&, Shape, Rules&);
};

std::span<const CellDamage> cell_damages();
std::span<const RuleDamage> rule_damages();

/// A shape that differs in one side or both, and often has as many cells or words.
Shape another_shape(Choices& choices, Shape shape);

}  // namespace chessboard::properties
