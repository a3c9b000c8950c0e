// Only cells that share a side swap, to a target or to a chessboard.

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

constexpr FamilyEntry families::adjacent_cells{
    .name = "adjacent-cells",
    .traits = {.cells = true, .constrained = true, .graph = true},
    .quick_side = 16,
    .fuzzed_side = 10,
    .draw_rules = [](Choices&, Shape) { return Rules{.moves = Moves::cells, .adjacent = true}; },
    .draw_puzzle =
        [](Choices& choices, Shape shape, Rules rules) {
          return (choices.coin() ? cell_puzzle_with_a_target : cell_puzzle)(choices, shape,
                                                                            std::move(rules));
        },
    .decode =
        [](const Recipe& recipe) {
          return recipe.cell_puzzle({.moves = Moves::cells, .adjacent = true},
                                    recipe.flags % 2 == 1);
        },
};

}  // namespace chessboard::properties
