#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::model {

/// The model recurses once for each cell, so the stack limits it.
inline constexpr std::size_t max_cells = 65'536;

/// What `solve` of proofs/coq/Solver.v answers: the fewest swaps, or nothing if none do.
/// Throws std::invalid_argument as `validate` does, and std::length_error past `max_cells`.
/// Call it from one thread only.
std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules);

/// Hands that function to the catalogue, so that `coq-model` applies in this program.
bool join_catalogue();

}  // namespace chessboard::model
