#pragma once

// What counts as valid input, straight from the manual. It calls nothing of the library's.

#include <optional>
#include <string>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// Nothing if the input is valid. Otherwise words that a refusal must hold, to name the place.
using Defect = std::optional<std::string>;

/// The first, reading row by row.
Defect defect_of(const Cells& cells);
/// Where the rules have several defects, the words are empty: a refusal may name any.
Defect defect_of(Shape shape, const Rules& rules);

}  // namespace chessboard::properties
