#include "properties/self_tests/searching.hpp"

#include "nearest/budget.hpp"
#include "nearest/reply.hpp"
#include "properties/core/memory.hpp"
#include "properties/generators/boards.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/plain_checker.hpp"
#include "properties/reference/planted_nearest.hpp"

namespace chessboard::properties::laws {

search::Budget budget_of(std::uint64_t work) {
  search::Budget budget(never);
  budget.spend(search::Budget::slice - work);
  return budget;
}

Puzzle with_a_flow(Choices& choices, std::size_t side) {
  std::vector<LinePair> pairs;
  for (std::size_t place = side; place < side * side; ++place) {
    pairs.insert(pairs.end(), {{place - side, place}, {place - 1, place}});
  }
  return {scattered_cells(choices, solvable_board(choices, {1, side * side})),
          {.column_pairs = pairs},
          true};
}

double work_of(const Puzzle& puzzle) {
  return exhaustive_work(shape_of(puzzle.board), puzzle.rules);
}

bool is_quickly_enumerable(const Puzzle& puzzle) { return work_of(puzzle) <= 2e7; }

Interval truth_of(const Puzzle& puzzle) {
  return is_quickly_enumerable(puzzle)
             ? exactly(Memory::recall(exhaustive_nearest, puzzle.board, puzzle.rules))
             : planted_nearest(puzzle.board, puzzle.rules);
}

search::Candidate unmoved(const search::Problem& problem) {
  return complete(problem, problem.few.unmoved());
}

Outcome is_sound(const Puzzle& puzzle, std::string_view what, const Nearest& found,
                 const Interval& truth) {
  if (!is_true(puzzle.board, puzzle.rules, found) || find_flaw(puzzle.board, puzzle.rules, found)) {
    return broken(what, " gives \"", found, "\", which does not fit what its moves leave");
  }
  return interval_of(found).agrees_with(truth)
             ? held()
             : broken(what, " gives \"", found, "\", and the answer is ", truth);
}

Outcome is_sound(const Puzzle& puzzle, const search::Problem& problem, std::string_view what,
                 const search::Standing& standing, const Interval& truth) {
  const auto& [best, floor] = standing;
  const Nearest found{.moves = moves_to(problem, best),
                      .wrong_cells = best.score.wrong_cells,
                      .wrong_cells_at_least = floor.wrong_cells,
                      .exact = floor == best.score};
  if (found.moves.size() != best.score.swaps || nearness(floor) > truth.at_most) {
    return broken(what, " finds ", nearness(best.score), " and proves ", nearness(floor),
                  " with \"", found, "\", and the answer is ", truth);
  }
  return is_sound(puzzle, what, found, truth);
}

}  // namespace chessboard::properties::laws
