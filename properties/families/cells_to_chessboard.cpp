// Any two cells swap, until the board is a chessboard.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::cells_to_chessboard{
    .name = "cells-to-chessboard",
    .traits = {.cells = true},
    .draw_rules = [](Choices&, Shape) { return Rules{.moves = Moves::cells}; },
    .draw_puzzle = cell_puzzle,
    .decode =
        [](const Recipe& recipe) { return recipe.cell_puzzle({.moves = Moves::cells}, false); },
};

}  // namespace chessboard::properties
