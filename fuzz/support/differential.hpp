#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::fuzz {

/// Whether the solver agrees with the plain solver. One time in eight, and always for the nearest
/// chessboard, it also faces the oracle (on a small board), the checker and one of the invariants.
bool passes(const properties::Solver& solver, const properties::Puzzle& puzzle,
            properties::Choices& dice);

/// Counts the puzzle as solvable or under its obstruction, for the target's report. With
/// CHESSBOARD_SHOW set it first draws the puzzle, so that a crash or a hang has its board too.
void note_input(std::string_view target, const properties::Puzzle& puzzle);

/// The body of a differential target. It tests the library, or the faulty solver that
/// CHESSBOARD_FAULTY names.
void run_differential(std::string_view target, const std::vector<properties::Family>& families,
                      std::span<const std::uint8_t> input);

}  // namespace chessboard::fuzz
