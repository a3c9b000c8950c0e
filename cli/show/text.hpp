#pragma once

#include <cstddef>
#include <string>

#include "show/story.hpp"

namespace chessboard::cli {

inline constexpr std::size_t line_width = 80;

/// The caption, then the board under its indices. Marked cells stand in [brackets], also in colour.
std::string draw_text(const Scene& scene);

/// What --explain adds: the story, or only its words if it is too large to draw.
void print_explanation(const Board& board, const Rules& rules, const io::Claim& claim);

}  // namespace chessboard::cli
