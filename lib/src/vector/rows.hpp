#pragma once

#include <cstddef>
#include <vector>

namespace chessboard::vector {

using Cells = std::vector<std::vector<int>>;

/// In bytes, which spares g++ a shift for each row.
inline bool has_width(const std::vector<int>& row, std::size_t width) {
  return row.size() * sizeof(int) == width * sizeof(int);
}

}  // namespace chessboard::vector
