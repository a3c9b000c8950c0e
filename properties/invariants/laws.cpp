#include "properties/invariants/laws.hpp"

#include <algorithm>
#include <stdexcept>

#include "properties/core/cases.hpp"
#include "properties/core/rule_table.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {

Interval interval(const Solver& solver, const Puzzle& puzzle) {
  return puzzle.nearest ? interval_of(solver.nearest(puzzle.board, puzzle.rules))
                        : exactly(answer(solver, puzzle));
}

std::optional<Answer> claim_of(const Solver& solver, const Puzzle& puzzle) {
  try {
    return solver.solve ? std::optional(solver.solve(puzzle.board, puzzle.rules)) : std::nullopt;
  } catch (const std::length_error&) {
    // Boost.Graph's flow would take hours on such a puzzle.
    const Count swaps =
        traits_of(puzzle).graph ? answer(solver, puzzle) : plain_count(puzzle.board, puzzle.rules);
    if (swaps > max_listed_moves) {
      return std::nullopt;
    }
    throw;
  }
}

SeededChoices choices_for(const Puzzle& puzzle) {
  std::uint64_t seed = 0;
  const auto stir = [&](std::uint64_t number) { seed = split_mix(seed) ^ number; };
  stir(puzzle.board.columns());
  std::ranges::for_each(puzzle.board.words(), stir);
  for_each_rule(
      puzzle.rules,
      Cases{
          [&](const auto& /*rule*/, auto choice) { stir(static_cast<std::uint64_t>(choice)); },
          [&](const Rule<Pins>& /*rule*/, const Pins& pins) { std::ranges::for_each(pins, stir); },
          [&](const Rule<Pairs>& /*rule*/, const Pairs& pairs) {
            for (std::size_t index = 0; pairs && index < pairs->size(); ++index) {
              stir(((*pairs)[index].a << 20U) + (*pairs)[index].b);
            }
          }});
  return SeededChoices(seed);
}

std::vector<Move> some_swaps(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Shape shape = shape_of(board);
  const Referee referee(puzzle);
  const bool cells = referee.swaps_cells();
  if ((cells ? cells_in(board) : std::max(shape.rows, shape.columns)) <= 5) {
    return referee.allowed_swaps();
  }
  SeededChoices choices = choices_for(puzzle);
  if (std::ranges::any_of(referee.tracks(), &Track::graph)) {
    std::vector<Move> swaps = referee.allowed_swaps();  // Two places at random would seldom do.
    choices.shuffle(swaps);
    swaps.resize(std::min<std::size_t>(swaps.size(), 8));
    return swaps;
  }
  const auto any = [&](Axis axis) { return any_place(choices, board.lines(axis)); };
  std::vector<Move> swaps;
  swaps.reserve(8);
  for (int attempt = 0; attempt < (is_long(shape) ? 2 : 8); ++attempt) {
    const Axis axis = attempt % 2 == 0 ? Axis::rows : Axis::columns;
    const std::size_t a = any(axis);
    const Move move =
        cells ? Move{CellSwap{any_cell(choices, shape), any_cell(choices, shape)}}
              : LineSwap{axis, a, referee.along(axis).swaps_any_two() ? any(axis) : a + 1};
    if (referee.allows(move)) {
      swaps.push_back(move);
    }
  }
  return swaps;
}

}  // namespace chessboard::properties::laws
