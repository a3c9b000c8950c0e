#pragma once

// The bodies of the invariants. catalogue.cpp gives each its name, statement and scope.

#include <cstdint>
#include <string>
#include <vector>

#include "properties/core/describe.hpp"
#include "properties/generators/choices.hpp"
#include "properties/invariants/catalogue.hpp"
#include "properties/reference/oracle.hpp"

namespace chessboard::properties::laws {

using Law = Outcome(const Solver&, const Puzzle&);

// boards.cpp: what a board must look like, given the solver's verdict on it.
Law two_patterns, even_rectangles, balance, solvable, parity, pinned_lines, cell_count;
// steps.cpp: how the answer behaves as one swap is made.
Law zero, verdict_kept, one_step, descent, minimal;
// answers.cpp: how the answers to related puzzles compare.
Law axes_add, symmetry, diameter, census, restriction, cell_distance;
// certificates.cpp: the moves and obstructions themselves.
Law replay, certified, checker_exact;
// nearest.cpp
Law nearest_zero, nearest_kept, nearest_minimal;

inline Count answer(const Solver& solver, const Puzzle& puzzle) {
  return solver.count(puzzle.board, puzzle.rules);
}

inline std::string to_text(const Score& score) {
  const std::string wrong = " (wrong cells: " + std::to_string(score.wrong_cells) + ")";
  return std::to_string(score.swaps) + (score.wrong_cells == 0 ? "" : wrong);
}
using properties::to_text;

/// `checker-exact` on one claim.
Outcome checker_exact_on(const Puzzle& puzzle, const Answer& claim);

/// The census's formula.
std::uint64_t solvable_squares(std::uint64_t side);

/// Choices that depend on the puzzle alone, so that a law gives the same outcome on every run.
SeededChoices choices_for(const Puzzle& puzzle);

/// Every allowed swap on a small board, and a sample on a larger one.
std::vector<Move> some_swaps(const Puzzle& puzzle);

}  // namespace chessboard::properties::laws
