// The answer beside that of a reference, which is a slower and simpler way to the same number.

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "properties/core/memory.hpp"
#include "properties/generators/neighbours.hpp"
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

Interval plain_answer(const Puzzle& puzzle) {
  return puzzle.nearest ? exactly(Memory::recall(exhaustive_nearest, puzzle.board, puzzle.rules))
                        : exactly(plain_count(puzzle.board, puzzle.rules));
}

std::vector<Puzzle> neighbours_for(const Solver& solver, const Puzzle& puzzle) {
  SeededChoices choices = choices_for(puzzle);
  return neighbours_of(choices, puzzle, 3, [&](const Puzzle& other) {
    const Family family = family_of(other);
    return takes(solver, family) && fits(quick_range(family, solver.range), shape_of(other.board));
  });
}

Outcome asked_after(const Solver& solver, const Puzzle& other, const Puzzle& puzzle,
                    const Interval& right) {
  interval(solver, other);
  if (const Interval found = interval(solver, puzzle); !found.agrees_with(right)) {
    return broken("it answers ", found, ", just after it was asked this\nearlier ", other);
  }
  if (puzzle.nearest || !solver.solve) {
    return held();
  }
  claim_of(solver, other);
  const std::optional<Answer> claim = claim_of(solver, puzzle);
  return claim && find_flaw(puzzle.board, puzzle.rules, *claim)
             ? broken("it gives \"", *claim, "\", just after it was asked this\nearlier ", other)
             : held();
}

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
                             exactly(Memory::recall(shortest_path, puzzle.board, puzzle.rules)));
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
              return compare(
                  interval(solver, puzzle), "search of the graph of boards",
                  exactly(Memory::recall(nearest_reachable, puzzle.board, puzzle.rules)));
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
              return compare(interval(solver, puzzle), "the plain solver", plain_answer(puzzle));
            },
    },
    Invariant{
        .name = "no-memory",
        .statement = "An answer does not depend on what was asked before, even if that differed "
                     "in only one thing.",
        .under = {.nearest = either},
        .most_fuzzed_cells = 16,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Interval right = plain_answer(puzzle);
              const std::vector<Puzzle> others = neighbours_for(solver, puzzle);
              const Memory::Off really_asks;
              // A cache may keep its first answer or its last. So all of them come before the
              // puzzle, and then each of them alone.
              std::ranges::for_each(others, [&](const Puzzle& other) { interval(solver, other); });
              for (const Puzzle& other : others) {
                if (Outcome outcome = asked_after(solver, other, puzzle, right);
                    outcome.is_broken()) {
                  return outcome;
                }
              }
              return others.empty() ? vacuous() : held();
            },
    },
};

}  // namespace

std::span<const Invariant> of_references() { return reference_list; }

}  // namespace chessboard::properties::laws
