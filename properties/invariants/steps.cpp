// `zero`, `verdict-kept`, `one-step` and `descent` together force the answer to be `minimal`.

#include <algorithm>
#include <numeric>

#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/oracle.hpp"

namespace chessboard::properties::laws {
namespace {

Count answer_after(const Solver& solver, const Puzzle& puzzle, const Move& move) {
  return solver.count(swapped(puzzle.board, move), puzzle.rules);
}

/// The form of "after every allowed swap, `holds(answer)`".
template <class Relation>
Outcome across_swaps(const Solver& solver, const Puzzle& puzzle, const Count& before,
                     Relation holds) {
  const std::vector<Move> swaps = some_swaps(puzzle);
  for (const Move& move : swaps) {
    const Count after = answer_after(solver, puzzle, move);
    if (!holds(after)) {
      return broken("it answers " + to_text(before) + ", and " + to_text(after) + " after " +
                    to_text(move));
    }
  }
  return swaps.empty() ? vacuous() : held();
}

}  // namespace

SeededChoices choices_for(const Puzzle& puzzle) {
  const auto words = puzzle.board.words();
  return SeededChoices(
      std::accumulate(words.begin(), words.end(), std::uint64_t{puzzle.board.columns()},
                      [](std::uint64_t seed, std::uint64_t word) { return (31 * seed) + word; }));
}

std::vector<Move> some_swaps(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const bool cells = puzzle.rules.moves == Moves::cells;
  if ((cells ? cells_in(board) : std::max(board.rows(), board.columns())) <= 5) {
    return allowed_swaps(board, puzzle.rules);
  }
  SeededChoices choices = choices_for(puzzle);
  const auto any = [&](Axis axis) { return choices.below(board.lines(axis)); };
  std::vector<Move> swaps;
  for (int attempt = 0; attempt < 8; ++attempt) {
    const Axis axis = attempt % 2 == 0 ? Axis::rows : Axis::columns;
    const std::size_t a = any(axis);
    const Move move = cells ? Move{CellSwap{{any(Axis::rows), any(Axis::columns)},
                                            {any(Axis::rows), any(Axis::columns)}}}
                            : LineSwap{axis, a, puzzle.rules.adjacent ? a + 1 : any(axis)};
    if (is_allowed(board, puzzle.rules, move)) {
      swaps.push_back(move);
    }
  }
  return swaps;
}

Outcome zero(const Solver& solver, const Puzzle& puzzle) {
  const Count swaps = answer(solver, puzzle);
  const bool goal = is_goal(puzzle.board, puzzle.rules);
  return (swaps == 0U) == goal
             ? held()
             : broken("it answers " + to_text(swaps) + (goal ? " on" : " off") + " the goal");
}

Outcome verdict_kept(const Solver& solver, const Puzzle& puzzle) {
  const Count before = answer(solver, puzzle);
  return across_swaps(solver, puzzle, before,
                      [&](const Count& after) { return before.has_value() == after.has_value(); });
}

// A swap can be undone, so it cannot bring the goal more than one step nearer, or take it further.
Outcome one_step(const Solver& solver, const Puzzle& puzzle) {
  const Count before = answer(solver, puzzle);
  if (!before) {
    return vacuous();
  }
  return across_swaps(solver, puzzle, before, [&](const Count& after) {
    return !after || (*after <= *before + 1 && *before <= *after + 1);
  });
}

Outcome descent(const Solver& solver, const Puzzle& puzzle) {
  const Count before = answer(solver, puzzle);
  if (before.value_or(0) == 0) {
    return vacuous();
  }
  const auto lowers = [&](const Move& move) {
    return is_allowed(puzzle.board, puzzle.rules, move) &&
           answer_after(solver, puzzle, move) == *before - 1;
  };
  // The library's first move is only a hint of where to look. A wrong hint costs time, no more.
  const Answer hint = solve(puzzle.board, puzzle.rules);
  if (const auto* solution = std::get_if<Solution>(&hint);
      solution != nullptr && !solution->moves.empty() && lowers(solution->moves.front())) {
    return held();
  }
  if (puzzle.rules.moves == Moves::cells && cells_in(puzzle.board) > 200) {
    return vacuous();  // Too many swaps to try them all.
  }
  return std::ranges::any_of(allowed_swaps(puzzle.board, puzzle.rules), lowers)
             ? held()
             : broken("it answers " + to_text(before) + ", and no swap lowers that by 1");
}

Outcome minimal(const Solver& solver, const Puzzle& puzzle) {
  if (puzzle.rules.moves == Moves::cells && cells_in(puzzle.board) > 9) {
    return vacuous();  // Cell swaps reach too many boards to search.
  }
  const Count swaps = answer(solver, puzzle);
  const Count shortest = shortest_path(puzzle.board, puzzle.rules);
  return swaps == shortest
             ? held()
             : broken("it answers " + to_text(swaps) +
                      ", and search of the graph of boards gives " + to_text(shortest));
}

}  // namespace chessboard::properties::laws
