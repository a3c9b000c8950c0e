// The nearest chessboard, where lines swap at any distance.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/generators/shrink.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::nearest{
    .name = "nearest",
    .traits = {.constrained = true, .nearest = true},
    .quick_side = max_nearest_side,
    .draw_rules = any_axes_and_pins,
    .draw_puzzle = nearest_puzzle,
    .decode = [](const Recipe& recipe) { return recipe.puzzle(recipe.axes_and_pins(), true); },
    .simpler_rules = with_one_rule_less,
};

}  // namespace chessboard::properties
