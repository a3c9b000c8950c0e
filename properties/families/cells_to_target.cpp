// Any two cells swap, until the board is another.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::cells_to_target{
    .name = "cells-to-target",
    .traits = {.cells = true},
    .draw_rules = [](Choices&, Shape) { return Rules{.moves = Moves::cells}; },
    .draw_puzzle = cell_puzzle_with_a_target,
    .decode =
        [](const Recipe& recipe) { return recipe.cell_puzzle({.moves = Moves::cells}, true); },
};

}  // namespace chessboard::properties
