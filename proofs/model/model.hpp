#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard::model {

/// The model recurses once for each cell, so the stack limits it.
inline constexpr std::size_t max_cells = 65'536;

/// What `solve` of proofs/coq/Solver.v answers: the fewest swaps, or nothing if none do.
/// It knows nothing of listed pairs or adjacent cells.
/// Throws std::invalid_argument as `validate` does, and std::length_error past `max_cells`.
/// Call it from one thread only.
std::optional<std::uint64_t> count_swaps(const Board& board, const Rules& rules);

/// What `accepts` of proofs/coq/Checker.v says of a claim, under listed pairs or adjacent cells.
/// It throws as `count_swaps` does, and std::logic_error if a potential that it reads is missing.
bool accepts(const Board& board, const Rules& rules, const Answer& claim);

/// A circuit of proofs/coq/Circuit.v. Its wires are numbered: 0 is off and 1 is on. The cells
/// follow, row by row. Then come the target's cells or, for line swaps, a wire for each row and for
/// each column that says "pinned". Last come the gates, in order.
struct Circuit {
  struct Gate {
    std::size_t condition, yes, no;
  };
  std::vector<Gate> gates;
  /// The wire that says "solvable", then the binary digits of the fewest swaps, the lowest first.
  std::vector<std::size_t> outputs;
};

Circuit circuit(std::size_t rows, std::size_t columns, Moves moves, bool adjacent);

}  // namespace chessboard::model
