#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "io/core/builder.hpp"
#include "io/core/source.hpp"

namespace chessboard::io {

/// What stands above a grid's first row, and what that says about the rows.
struct Preamble {
  std::optional<Declared> size;
  /// How many columns a header that counts up from 0 names.
  std::optional<std::size_t> header_columns;
  /// Each row starts with its number.
  bool has_index = false;
  /// How many empty fields start the first row.
  std::size_t margin = 0;
  /// A message for each thing that is skipped.
  std::vector<std::string> notes;
};

/// Moves to the first field of the first row, or to the end of the input.
Preamble read_preamble(Source& source);

}  // namespace chessboard::io
