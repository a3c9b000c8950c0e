#pragma once

#include <optional>

#include "properties/generators/shrink.hpp"

namespace chessboard::properties {

/// Brings the board as near to a plain one as it can get and still fail, and returns that one: a
/// chessboard, all zeros, or the target. Nothing if the board is too large to try every cell.
std::optional<Board> make_plainer(Puzzle& puzzle, const Fails& fails);

}  // namespace chessboard::properties
