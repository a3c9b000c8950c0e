#pragma once

#include <optional>

#include "solver/scan.hpp"
#include "vector/rows.hpp"

namespace chessboard::vector {

/// Where two boards of any size differ, straight from the cells and with no allocation. Nothing
/// unless they are boards of one shape: the general path says what is wrong.
std::optional<Difference> cell_difference(const Cells& from, const Cells& to);

}  // namespace chessboard::vector
