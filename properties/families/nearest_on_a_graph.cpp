// The nearest chessboard, where only neighbours or listed pairs swap.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/generators/shrink.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::nearest_on_a_graph{
    .name = "nearest-on-a-graph",
    .traits = {.constrained = true, .graph = true, .nearest = true},
    .quick_side = max_nearest_side,
    .fuzzed_side = 10,
    .draw_rules =
        [](Choices& choices, Shape shape) {
          if (!choices.one_in(4)) {
            return families::listed_pairs.draw_rules(choices, shape);
          }
          Rules rules = choices.one_in(3) ? any_axes_and_pins(choices, shape) : Rules{};
          rules.adjacent = true;
          return rules;
        },
    .draw_puzzle = nearest_puzzle,
    .decode =
        [](const Recipe& recipe) {
          Rules rules = recipe.axes_and_pins();
          rules.adjacent = recipe.neighbours_only();
          return recipe.puzzle(rules.adjacent ? rules : recipe.with_pairs(rules), true);
        },
    .simpler_rules = with_one_rule_less,
};

}  // namespace chessboard::properties
