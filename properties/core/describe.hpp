#pragma once

// Puzzles and answers as a failure report shows them.

#include <sstream>
#include <string>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// Its arguments one after another, each as operator<< prints it.
template <class... Parts>
std::string words(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// The number, or -1.
std::string to_text(const Count& count);
/// As in [[0,1],[1,0]].
std::string to_json(const Board& board);

/// Whether a report has room for all of it.
bool is_drawn_whole(const Board& board);

}  // namespace chessboard::properties
