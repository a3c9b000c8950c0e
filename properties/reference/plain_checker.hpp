#pragma once

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// Whether a claim is true, straight from the definitions.
bool is_true(const Board& board, const Rules& rules, const Answer& claim);
/// Whether the moves leave the claimed count, and the bound fits it. Not whether it is least.
bool is_true(const Board& board, const Rules& rules, const Nearest& claim);

}  // namespace chessboard::properties
