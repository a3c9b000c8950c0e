#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::fuzz {

/// Whether the solver agrees with the plain solver, with the oracle if the board is small, and with
/// the checker, and keeps one of the invariants that apply. `pick` says which: one an input keeps
/// executions short, and the fuzzer soon has a copy of each good board for each invariant.
bool passes(const properties::Solver& solver, const properties::Puzzle& puzzle, std::size_t pick);

/// Counts the puzzle as solvable or under its obstruction, for the target's report. With
/// CHESSBOARD_SHOW set it first draws the puzzle, so that a crash or a hang has its board too.
void note_input(std::string_view target, const properties::Puzzle& puzzle);

/// The body of a differential target. It tests the library, or the faulty solver that
/// CHESSBOARD_FAULTY names.
void run_differential(std::string_view target, const std::vector<properties::Family>& families,
                      std::span<const std::uint8_t> input);

}  // namespace chessboard::fuzz
