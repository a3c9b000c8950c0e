#pragma once

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// Whether a claim is true, straight from the definitions. It judges the library's checker.
bool is_true(const Board& board, const Rules& rules, const Answer& claim);

}  // namespace chessboard::properties
