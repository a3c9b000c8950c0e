#pragma once

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

/// The claim with one thing changed: an index, a count, a move more or less, or its whole kind. The
/// result is mostly false, and sometimes another true claim.
Answer tampered(Choices& choices, const Puzzle& puzzle, Answer claim);
Nearest tampered(Choices& choices, const Puzzle& puzzle, Nearest claim);

}  // namespace chessboard::properties
