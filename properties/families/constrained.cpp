// Lines swap on one axis only, or only with their neighbours, or some are pinned.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/generators/shrink.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::constrained{
    .name = "constrained",
    .traits = {.constrained = true},
    .draw_rules =
        [](Choices& choices, Shape shape) {
          Rules rules = any_axes_and_pins(choices, shape);
          rules.adjacent = rules == Rules{} || choices.coin();
          return rules;
        },
    .draw_puzzle = line_puzzle,
    .decode =
        [](const Recipe& recipe) {
          Rules rules = recipe.axes_and_pins();
          rules.adjacent = rules == Rules{} || recipe.neighbours_only();
          return recipe.puzzle(rules);
        },
    .simpler_rules = with_one_rule_less,
};

}  // namespace chessboard::properties
