#pragma once

// Puzzles for the library's nearest search, which changes method with the size and the pins.

#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

/// One that `exhaustive_nearest` can answer: up to 26 free lines on one axis, and any on the other.
Draw enumerable_puzzle;
/// The same, without the few that take a tenth of a second.
Draw quickly_enumerable_puzzle;
/// A solvable board, mostly too large to enumerate, with noise that `planted_nearest` sees through.
Draw planted_puzzle;
/// Either kind.
Draw search_puzzle;

/// Rules under which at most `free` rows may move.
Rules with_free_rows(Choices& choices, std::size_t rows, std::size_t free);
/// Pins every row of one parity but one, which leaves many free rows and few outcomes.
Rules with_one_parity_pinned(Choices& choices, std::size_t rows);

/// A board that is hard in one of the ways that the search tells apart: noise, ties, equal lines.
Board search_board(Choices& choices, Shape shape, const Rules& rules);

}  // namespace chessboard::properties
