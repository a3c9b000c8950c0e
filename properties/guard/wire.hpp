#pragma once

// Puzzles and outcomes, from one process to its copy. Each function fails if the other has gone.

#include <optional>

#include "properties/core/check.hpp"

namespace chessboard::properties {

bool send_puzzle(int channel, const Puzzle& puzzle);
std::optional<Puzzle> receive_puzzle(int channel);
bool send_outcome(int channel, const Outcome& outcome);
std::optional<Outcome> receive_outcome(int channel);

}  // namespace chessboard::properties
