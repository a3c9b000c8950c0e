#pragma once

#include <cstdint>
#include <string_view>

namespace chessboard::io {

/// What a line at the top of a grid could be, going by its first `sample_bytes`.
struct LineSample {
  std::size_t fields = 0;
  /// Its fields as a CSV has them, where a name with spaces is one.
  std::size_t table_fields = 0;
  /// Bytes from the start of the first field to the end of the last.
  std::size_t length = 0;
  /// The line goes on past the sample.
  bool cut_off = false;

  /// How many cells it has as a row; 0 if it is no row.
  std::size_t cells = 0;
  /// What it says as a size line; 0 if it is none.
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  /// Its fields are 0, 1, 2 and so on, or 1, 2 and so on.
  bool counts_up = false;
  /// The same after a first field, such as the name of an index. But "x,0,1" may be a row.
  bool names_index = false;
  /// Its first field is "id", "index" or pandas' "Unnamed: 0".
  bool starts_with_id = false;
  /// How many fields stand in quotes, and whether the first does.
  std::size_t quoted = 0;
  bool starts_quoted = false;
  /// Some field is a bare 0 or 1, in quotes or not.
  bool has_digit_cell = false;
  /// It starts with #, % or //, and not in place of a cell.
  bool is_comment = false;
  /// It has letters and is not mostly cells.
  bool is_title = false;
};

/// `text` starts at the line's first field, and is shorter than `sample_bytes` only at the end of
/// the input.
LineSample sample_line(std::string_view text);

}  // namespace chessboard::io
