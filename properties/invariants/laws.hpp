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

using enum Is;

/// Each stands in the file of its name.
using List = std::span<const Invariant>();
List of_shape, of_cells, of_steps, of_graphs, of_relations, of_certificates, of_nearest,
    of_references;

inline Count answer(const Solver& solver, const Puzzle& puzzle) {
  return solver.count(puzzle.board, puzzle.rules);
}

/// The answer to any family of puzzle on one scale, where less is better.
Interval interval(const Solver& solver, const Puzzle& puzzle);

/// Held if both can be right.
Outcome compare(const Interval& found, std::string_view reference, const Interval& right);

/// The solver's moves or obstruction. Nothing if it gives none, or if they are too many to list.
std::optional<Answer> claim_of(const Solver& solver, const Puzzle& puzzle);

/// Choices that depend on the puzzle alone, so that a law gives the same outcome on every run.
SeededChoices choices_for(const Puzzle& puzzle);

/// Every allowed swap on a small board, and a sample on a larger one.
std::vector<Move> some_swaps(const Puzzle& puzzle);

/// The formula of `census`.
std::uint64_t solvable_squares(std::uint64_t side);

}  // namespace chessboard::properties::laws
