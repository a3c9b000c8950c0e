#pragma once

// Puzzles as JSON. Only writing is here, which takes no library.

#include <string>

#include "properties/core/puzzle.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

/// As in [[0,1],[1,0]].
std::string to_json(const Board& board);

/// The `rules` of a certificate and of a kept finding. Of a target it says only that there is one.
std::string to_json(const Rules& rules, bool nearest);

/// The puzzle, and its right answer if the references know it, as a file in `findings/` keeps them.
std::string as_kept_finding(const Puzzle& puzzle);
/// With this answer, if any, and with a puzzle that must be asked first.
std::string as_kept_finding(const Puzzle& puzzle, const std::optional<Nearness>& right,
                            const std::optional<Puzzle>& earlier);

}  // namespace chessboard::properties
