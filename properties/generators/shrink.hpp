#pragma once

#include <functional>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

using Fails = std::function<bool(const Puzzle&)>;

/// A small puzzle of the same family, within the range, that still fails.
///
/// Cutting lines away gets stuck on a board that fails only by a coincidence of its size, so each
/// shape that fits inside the result is then searched afresh, smallest first: wholly up to 12 cells
/// (6 with a target), by sample beyond.
Puzzle shrink(Puzzle puzzle, const Range& range, const Fails& fails);

/// The puzzle cut or padded with zeros to a shape, without the pins that fall outside.
Puzzle resized(const Puzzle& puzzle, Shape shape);

}  // namespace chessboard::properties
