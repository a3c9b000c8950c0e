#pragma once

#include <cstddef>
#include <string_view>

#include "io/core/source.hpp"

// How a line of a grid falls into fields and the gaps between them.
namespace chessboard::io {

struct Gap {
  /// ',' or ';' if it holds one, else ' '.
  char separator = ' ';
  /// How many commas and semicolons it holds, or failing those, tabs. Two enclose an empty field.
  std::size_t delimiters = 0;
};

/// Moves to the next field or the end of the line.
Gap skip_gap(Source& source);

/// The field that the source looks at, cut off after `most` bytes.
std::string_view peek_field(Source& source, std::size_t most);

/// The way to a line's first field.
struct LineStart {
  /// How many empty fields stand before it.
  std::size_t margin = 0;
  /// On the way lay a row of empty fields, such as ",,,".
  bool passed_empty_row = false;
};

/// From the start or the end of a line, moves to the next field or the end of the input.
LineStart skip_to_first_field(Source& source);

}  // namespace chessboard::io
