#pragma once

#include <chessboard/check.hpp>

namespace chessboard::cli {

/// What beats a nearest claim that `find_flaw` has accepted, or nothing if it is the least. The
/// library's search is not asked. Throws std::length_error, before any search, if the board is too
/// large.
Flaw find_better(const Board& board, const Rules& rules, const Nearest& claim);

}  // namespace chessboard::cli
