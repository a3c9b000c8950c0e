#pragma once

// Puzzles and answers as a failure report shows them.

#include <string>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// The number, or -1.
std::string to_text(const Count& count);
std::string to_text(const Move& move);
/// As in [[0,1],[1,0]].
std::string to_json(const Board& board);

/// The board drawn, the target if there is one, and the `chessboard solve` command that asks it.
std::string describe(const Puzzle& puzzle);

}  // namespace chessboard::properties
