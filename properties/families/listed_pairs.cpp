// Only the lines at listed pairs of places swap, on one axis or both, with any other constraint.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/generators/shrink.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::listed_pairs{
    .name = "listed-pairs",
    .traits = {.constrained = true, .graph = true},
    .quick_side = 100,
    .fuzzed_side = 10,
    .draw_rules =
        [](Choices& choices, Shape shape) {
          // Other constraints leave few of the pairs, so most have none.
          Rules rules =
              choices.one_in(3) ? families::constrained.draw_rules(choices, shape) : Rules{};
          const std::size_t axes = choices.between(1, 3);
          rules.row_pairs = axes != 2 ? any_pairs(choices, shape.rows) : Pairs{};
          rules.column_pairs = axes != 1 ? any_pairs(choices, shape.columns) : Pairs{};
          return rules;
        },
    .draw_puzzle = line_puzzle,
    .decode =
        [](const Recipe& recipe) {
          Rules rules = recipe.with_pairs(recipe.axes_and_pins());
          rules.adjacent = recipe.neighbours_only();
          return recipe.puzzle(rules);
        },
    .simpler_rules = with_one_rule_less,
};

}  // namespace chessboard::properties
