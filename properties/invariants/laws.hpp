#pragma once

// The lists that make up the catalogue, and what their laws share.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "properties/generators/choices.hpp"
#include "properties/invariants/invariant.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties::laws {

/// Each stands in the file of its name.
using List = std::span<const Invariant>();
List of_shape, of_cells, of_steps, of_graphs, of_relations, of_certificates, of_nearest,
    of_references, of_input, of_packing, of_search, of_bounds, of_sieve;

inline Count answer(const Solver& solver, const Puzzle& puzzle) {
  return solver.count(puzzle.board, puzzle.rules);
}

inline bool takes_a_flow(const Puzzle& puzzle) {
  return std::ranges::count(under::graphs, family_of(puzzle)) != 0;
}

/// The answer to any family of puzzle on one scale, where less is better.
Interval interval(const Solver& solver, const Puzzle& puzzle);
inline Interval exactly(const Count& swaps) {
  return properties::exactly(swaps ? Nearness{0, *swaps} : out_of_reach);
}
using properties::exactly;

/// Held, unless one of them broke.
Outcome first_that_broke(const std::vector<Outcome>& outcomes);

/// The solver's moves or obstruction. Nothing if it gives none, or if they are too many to list.
std::optional<Answer> claim_of(const Solver& solver, const Puzzle& puzzle);

/// Choices that depend on the puzzle alone, so that a law gives the same outcome on every run.
SeededChoices choices_for(const Puzzle& puzzle);

/// Every allowed swap on a small board, and a sample on a larger one.
std::vector<Move> some_swaps(const Puzzle& puzzle);

// The parts of laws that the sweep and the fuzzers also call with input of their own.

/// `census`: the formula.
std::uint64_t solvable_squares(std::uint64_t side);
/// `checker-exact`: on one claim.
Outcome checker_exact_on(const Puzzle& puzzle, const Answer& claim);
/// `vector-code`: the scans of two boards of one shape, and the small-board solver on any cells.
Outcome scans_agree(const Board& board, const Board& other);
Outcome small_board_agrees(const Cells& cells);
/// `vector-code`: the pass behind `min_swaps` on any cells, both ways round and `a` against itself.
Outcome cell_difference_agrees(const Cells& a, const Cells& b);
/// `nearest-vector`: on this processor's widest vectors. Vacuous if there is nothing to enumerate.
Outcome vector_search_finds(const Puzzle& puzzle, Nearness least);
/// `nearest-sieve`: the quick counts alone, where only the lines of one axis may swap.
Outcome quick_counts_give(const Puzzle& puzzle, Nearness least);

}  // namespace chessboard::properties::laws
