#pragma once

#include "io/core/source.hpp"

// How a line of a grid falls into fields and the gaps between them.
namespace chessboard::io {

struct Gap {
  /// ',' or ';' or '|' if it holds one, else ' '.
  char separator = ' ';
  /// How many of those it holds, or failing those, tabs. Two enclose an empty field.
  std::size_t delimiters = 0;
};

/// Moves to the next field or the end of the line.
Gap skip_gap(Source& source);

/// The field that the source looks at, cut off after `most` bytes.
std::string_view peek_field(Source& source, std::size_t most);

/// The number that names a row or a column: 3, "3", or R's [3,] and [,3].
std::optional<std::uint64_t> label_number(std::string_view field);

/// Whether a comment starts here, after `gap`. A spreadsheet's #N/A or #### is a field.
bool looks_at_comment(Source& source, const Gap& gap = {});

/// The way to a line's first field.
struct LineStart {
  /// How many empty fields stand before it.
  std::size_t margin = 0;
  /// On the way lay a row of empty fields, such as ",,,".
  bool passed_empty_row = false;
  /// On the way lay a table's rule, such as "|---|---|", or a Markdown fence.
  bool passed_rule = false;
  bool passed_fence = false;
  /// The line starts with '|'.
  bool in_table = false;
};

/// From the start or the end of a line, moves to the next field or the end of the input.
/// It passes empty lines, rules and fences. Only `below_header` or a fence is "---" or "| - |" a
/// rule; elsewhere a dash may stand for 0.
LineStart skip_to_first_field(Source& source, bool below_header = false);

}  // namespace chessboard::io
