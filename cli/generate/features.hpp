#pragma once

#include <optional>
#include <set>
#include <string>

#include <chessboard/board.hpp>

namespace chessboard::cli {

/// Short phrases, each a case of the puzzle that a test set should have.
using Features = std::set<std::string>;

/// Of a square board and, if it was drawn, the number of its class.
Features features_of(const Board& board, std::optional<std::size_t> kind);

}  // namespace chessboard::cli
