#pragma once

// Tests of the library's insides. They run as the invariants do, but face no other solver, and are
// not installed.

#include <array>
#include <span>
#include <string_view>

#include "properties/invariants/laws.hpp"

namespace chessboard::properties::laws {

/// Its members are as in an Invariant.
struct SelfTest {
  std::string_view name;
  std::string_view statement;
  Under under{};
  Range range{.max_side = max_lines};
  Draw* draw = usual_puzzle;
  std::size_t most_fuzzed_cells = any_number;
  /// The public functions whose code it tests.
  std::array<std::string_view, 4> calls{};
  Outcome (*test)(const Puzzle&) = nullptr;
};

/// Each stands in the file of its name.
using SelfTests = std::span<const SelfTest>();
SelfTests of_checker, of_flow, of_input, of_packing, of_search, of_bounds, of_sieve;

// The parts that the sweep and the fuzzers also call with input of their own.

/// `checker-exact`: on one claim.
Outcome checker_exact_on(const Puzzle& puzzle, const Answer& claim);
Outcome checker_exact_on(const Puzzle& puzzle, const Nearest& claim);
/// `vector-code`: the scans of two boards of one shape, and the small-board solver on any cells.
Outcome scans_agree(const Board& board, const Board& other);
Outcome small_board_agrees(const Cells& cells);
/// `vector-code`: the pass behind `min_swaps` on any cells, both ways round and `a` against itself.
Outcome cell_difference_agrees(const Cells& a, const Cells& b);
/// `nearest-sieve`: the quick counts alone, where only the lines of one axis may swap.
Outcome quick_counts_give(const Puzzle& puzzle, Nearness least);

}  // namespace chessboard::properties::laws
