// Any two rows or any two columns swap.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::classic{
    .name = "classic",
    .draw_rules = [](Choices&, Shape) { return Rules{}; },
    .draw_puzzle = line_puzzle,
    .decode = [](const Recipe& recipe) { return recipe.puzzle({}); },
};

}  // namespace chessboard::properties
