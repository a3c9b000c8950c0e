#pragma once

#include <set>
#include <string>
#include <string_view>

#include <chessboard/board.hpp>

namespace chessboard::cli {

/// Short phrases, each a case of the puzzle that a test set should have.
using Traits = std::set<std::string>;

/// Of a square board that was drawn from the class `kind`.
Traits traits_of(const Board& board, std::string_view kind);

}  // namespace chessboard::cli
