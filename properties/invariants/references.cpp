// The answer beside that of a reference, which is a slower and simpler way to the same number.

#include <array>
#include <string_view>

#include "properties/invariants/laws.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/oracle.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {

Outcome compare(const Interval& found, std::string_view reference, const Interval& right) {
  return found.agrees_with(right)
             ? held()
             : broken("it answers ", found, ", and ", reference, " gives ", right);
}

namespace {

constexpr std::array reference_list{
    Invariant{
        .name = "minimal",
        .statement = "The answer is the length of a shortest path to the goal in the graph of "
                     "boards.",
        .range = {.max_side = 8},
        .most_fuzzed_cells = 25,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              if (traits_of(puzzle).cells &&
                  cells_in(puzzle.board) > (traits_of(puzzle).graph ? 12 : 9)) {
                return vacuous();  // Cell swaps reach too many boards to search.
              }
              return compare(interval(solver, puzzle), "search of the graph of boards",
                             exactly(shortest_path(puzzle.board, puzzle.rules)));
            },
    },
    Invariant{
        .name = "nearest-minimal",
        .statement = "The wrong cells, and then the swaps, are the fewest among all reachable "
                     "boards.",
        .under = {.nearest = yes},
        .range = {.max_side = 5},
        .most_fuzzed_cells = 12,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              return compare(interval(solver, puzzle), "search of the graph of boards",
                             exactly(nearest_reachable(puzzle.board, puzzle.rules)));
            },
    },
    Invariant{
        .name = "plain-solver",
        .statement = "The answer is that of a second solver, written plainly. On a graph it is "
                     "Boost.Graph's minimum-cost flow.",
        .under = {.nearest = either},
        .draw = often_long_puzzle,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              return compare(interval(solver, puzzle), "the plain solver",
                             puzzle.nearest
                                 ? exactly(exhaustive_nearest(puzzle.board, puzzle.rules))
                                 : exactly(plain_count(puzzle.board, puzzle.rules)));
            },
    },
};

}  // namespace

std::span<const Invariant> of_references() { return reference_list; }

}  // namespace chessboard::properties::laws
