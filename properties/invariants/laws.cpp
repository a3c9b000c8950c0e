#include "properties/invariants/laws.hpp"

#include <algorithm>
#include <stdexcept>

#include "properties/generators/shapes.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {

Interval interval(const Solver& solver, const Puzzle& puzzle) {
  return puzzle.nearest ? interval_of(solver.nearest(puzzle.board, puzzle.rules))
                        : exactly(answer(solver, puzzle));
}

Outcome first_that_broke(const std::vector<Outcome>& outcomes) {
  const auto first = std::ranges::find_if(outcomes, &Outcome::is_broken);
  return first == outcomes.end() ? held() : *first;
}

std::optional<Answer> claim_of(const Solver& solver, const Puzzle& puzzle) {
  try {
    return solver.solve ? std::optional(solver.solve(puzzle.board, puzzle.rules)) : std::nullopt;
  } catch (const std::length_error&) {
    // Boost.Graph's flow would take hours on such a puzzle.
    const Count swaps =
        takes_a_flow(puzzle) ? answer(solver, puzzle) : plain_count(puzzle.board, puzzle.rules);
    if (swaps > max_listed_moves) {
      return std::nullopt;
    }
    throw;
  }
}

SeededChoices choices_for(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  std::uint64_t seed = 0;
  const auto stir = [&](std::uint64_t number) { seed = split_mix(seed) ^ number; };
  stir(puzzle.board.columns());
  std::ranges::for_each(puzzle.board.words(), stir);
  stir((2 * static_cast<std::uint64_t>(rules.moves)) + (rules.adjacent ? 1U : 0U));
  std::ranges::for_each(rules.pinned_rows, stir);
  std::ranges::for_each(rules.pinned_columns, stir);
  for (const Pairs* pairs : {&rules.row_pairs, &rules.column_pairs}) {
    for (const auto [a, b] : pairs->value_or(std::vector<LinePair>{})) {
      stir((a << 20U) + b);
    }
  }
  return SeededChoices(seed);
}

std::vector<Move> some_swaps(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Shape shape = shape_of(board);
  const Referee referee(puzzle);
  const bool cells = puzzle.rules.moves == Moves::cells;
  if ((cells ? cells_in(board) : std::max(shape.rows, shape.columns)) <= 5) {
    return referee.allowed_swaps();
  }
  SeededChoices choices = choices_for(puzzle);
  if (takes_a_flow({board, puzzle.rules})) {
    std::vector<Move> swaps = referee.allowed_swaps();  // Two places at random would seldom do.
    choices.shuffle(swaps);
    swaps.resize(std::min<std::size_t>(swaps.size(), 8));
    return swaps;
  }
  const auto any = [&](Axis axis) { return any_place(choices, board.lines(axis)); };
  std::vector<Move> swaps;
  for (int attempt = 0; attempt < (is_long(shape) ? 2 : 8); ++attempt) {
    const Axis axis = attempt % 2 == 0 ? Axis::rows : Axis::columns;
    const std::size_t a = any(axis);
    const Move move = cells ? Move{CellSwap{any_cell(choices, shape), any_cell(choices, shape)}}
                            : LineSwap{axis, a, puzzle.rules.adjacent ? a + 1 : any(axis)};
    if (referee.allows(move)) {
      swaps.push_back(move);
    }
  }
  return swaps;
}

}  // namespace chessboard::properties::laws
