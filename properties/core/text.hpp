#pragma once

#include <sstream>
#include <string>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// Its arguments one after another, each as operator<< prints it.
template <class... Parts>
std::string text_of(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

/// The number, or -1.
inline std::string to_text(const Count& count) { return count ? std::to_string(*count) : "-1"; }

/// "swap any two rows; pinned rows: 0, 3". Whole, but for the target.
std::string describe(const Rules& rules);

/// Whether a report has room for all of it.
inline bool is_drawn_whole(const Board& board) { return board.rows() + board.columns() <= 600; }

}  // namespace chessboard::properties
