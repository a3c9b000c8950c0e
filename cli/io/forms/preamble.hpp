#pragma once

#include "io/core/builder.hpp"
#include "io/forms/fields.hpp"
#include "io/forms/remarks.hpp"

namespace chessboard::io {

/// What stands above a grid's first row, and what that says about the rows.
struct Preamble {
  std::optional<Declared> size;
  /// How many columns a header that counts up names.
  std::optional<std::size_t> header_columns;
  /// Each row starts with its number or its name.
  bool has_index = false;
  /// The first row's number; nothing if the rows have names.
  std::optional<std::uint64_t> first_index;
  /// The way to the first row.
  LineStart start;
};

/// Moves to the first field of the first row, or to the end of the input.
Preamble read_preamble(Source& source, Remarks& remarks);

}  // namespace chessboard::io
