#pragma once

#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

/// Holds the vector code against the plain code on this board, once for each instruction set that
/// the processor runs. `other` has the same shape.
Outcome vector_paths_agree(const Board& board, const Board& other);

/// The same for `moves_to_chessboard`, whose cells may be anything: it must answer or throw as the
/// plain path does.
Outcome vector_paths_agree(const std::vector<std::vector<int>>& cells);

}  // namespace chessboard::properties
