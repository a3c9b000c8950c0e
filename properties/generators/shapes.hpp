#pragma once

// Sizes and places. Code changes course at the end of a word, a vector or a page, and where an
// integer overflows. All of those lie at powers of two, so that is where these draws crowd.

#include <cstddef>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

/// A board with a longer side than this is called long.
inline constexpr std::size_t max_short_side = 130;
inline bool is_long(Shape shape) { return std::max(shape.rows, shape.columns) > max_short_side; }

/// From `low` to `high`: half of the time at or just beside a power of two, or a few words from
/// one. The rest are log-uniform, for the edges that no one has thought of.
std::size_t long_side(Choices& choices, std::size_t low, std::size_t high);

/// If the range has room, one shape in `long_odds` is long. Most of those are thin, to be cheap.
Shape any_shape(Choices& choices, const Range& range, std::size_t long_odds = 32);

/// One of 0 to `count` - 1: anywhere, or near an end, or at the edge of a word.
std::size_t any_place(Choices& choices, std::size_t count);
Cell any_cell(Choices& choices, Shape shape);
/// A run of places of any length, which often starts or ends as `any_place` does.
Stretch any_stretch(Choices& choices, std::size_t count);

}  // namespace chessboard::properties
