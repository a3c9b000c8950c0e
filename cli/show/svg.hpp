#pragma once

#include <string>

#include "show/story.hpp"

namespace chessboard::cli {

/// The scenes side by side, above the conclusion. The story's words go in unescaped: they are the
/// program's own, and hold no markup.
std::string draw_svg(const Story& story);

}  // namespace chessboard::cli
