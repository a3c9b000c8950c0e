#pragma once

// The passes of solver/scan.hpp, in vectors.

#include <cstddef>
#include <span>

#include "solver/scan.hpp"

namespace chessboard::vector {

/// Below this size choosing a vector target costs more than it saves.
inline bool pays_for(const Board& board) { return board.words().size() > word_bits; }

std::size_t first_odd_row(const Board& board);
Difference difference(std::span<const Word> a, std::span<const Word> b);

}  // namespace chessboard::vector
