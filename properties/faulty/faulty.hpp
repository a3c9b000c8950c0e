#pragma once

// Solvers that are wrong on purpose. They measure the checks: one that no check catches is a hole.
// A crash or a wild shift is simulated, or the sanitizers would end the run.

#include <span>
#include <string_view>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

struct FaultySolver {
  std::string_view name;
  /// What it does wrong, as the rest of a sentence that starts with its name.
  std::string_view mistake;
  /// An invariant that catches it. Others often do too.
  std::string_view caught_by;
  /// The cells of the smallest board on which it breaks that invariant.
  std::size_t smallest_cells = 0;
  /// It has one family.
  Solver solver;
  /// Only a fuzzer finds it, so its smallest board is not looked for.
  bool is_needle = false;
};

std::span<const FaultySolver> faulty_solvers();
/// Throws std::out_of_range for an unknown name.
const FaultySolver& faulty_solver_named(std::string_view name);

/// The one that CHESSBOARD_FAULTY names, or null.
const FaultySolver* faulty_solver_under_test();

/// The library's search, run to its end. `finished` throws unless the result is exact.
Nearest exact_nearest(const Board& board, const Rules& rules);
Nearest finished(Nearest found);

std::vector<FaultySolver> faulty_classic_solvers();
std::vector<FaultySolver> faulty_variant_solvers();
std::vector<FaultySolver> faulty_graph_solvers();
std::vector<FaultySolver> faulty_needle_solvers();

}  // namespace chessboard::properties
