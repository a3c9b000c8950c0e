#pragma once

#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::fuzz {

/// Any bytes are a valid puzzle of one of the families. The first few choose its family, shape and
/// class; each few after those are one edit. So a mutated byte is a swap, an inverted line, a
/// flipped cell or a resize, and no input is wasted on a syntax error.
/// If `thin`, a long board is at most 3 across: it meets the same word boundaries, for far less.
properties::Puzzle decode_puzzle(properties::ByteChoices& bytes,
                                 const std::vector<properties::Family>& families,
                                 bool thin = false);

}  // namespace chessboard::fuzz
