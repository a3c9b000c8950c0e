// The nearest chessboard, from any solver. An answer that is not exact is held to its bound and to
// its moves, as an Interval.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "properties/generators/shapes.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {
namespace {

constexpr std::array nearest_list{
    Invariant{
        .name = "nearest-zero",
        .statement = "The search leaves no wrong cell exactly when the board is solvable, and then "
                     "its swaps are the usual answer.",
        .under = {.nearest = yes},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Interval found = interval(solver, puzzle);
              const Count usual = plain_count(puzzle.board, puzzle.rules);
              return found.agrees_with(usual ? exactly(usual) : Interval{.at_least = {1, 0}})
                         ? held()
                         : broken("it answers ", found, ", and the usual answer is ",
                                  to_text(usual));
            },
    },
    Invariant{
        .name = "nearest-kept",
        .statement =
            "An allowed swap keeps the fewest wrong cells, and a flipped cell changes them "
            "by at most 1.",
        .under = {.nearest = yes},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Interval found = interval(solver, puzzle);
              const auto compare = [&](const Board& board, std::uint64_t slack,
                                       const auto&... change) {
                const Interval other = interval(solver, {board, puzzle.rules, true});
                return other.at_least.wrong_cells <= found.at_most.wrong_cells + slack &&
                               found.at_least.wrong_cells <= other.at_most.wrong_cells + slack
                           ? held()
                           : broken("it answers ", found, ", and ", other, " after ", change...);
              };
              std::vector<Outcome> outcomes;
              for (const Move& move : some_swaps(puzzle)) {
                outcomes.push_back(compare(swapped(puzzle.board, move), 0, "swapping ", move));
              }
              SeededChoices choices = choices_for(puzzle);
              const Cell cell = any_cell(choices, shape_of(puzzle.board));
              Board flipped = puzzle.board;
              flipped.flip(cell.row, cell.column);
              outcomes.push_back(compare(flipped, 1, "flipping ", cell));
              return together(outcomes);
            },
    },
};

}  // namespace

std::span<const Invariant> of_nearest() { return nearest_list; }

}  // namespace chessboard::properties::laws
