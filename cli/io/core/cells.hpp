#pragma once

#include "io/core/builder.hpp"

namespace chessboard::io {

/// No spelling of a cell is as long as this.
inline constexpr std::size_t max_cell_bytes = 64;

/// `text` without the pair of quotes around it, if it has one.
std::string_view unquoted(std::string_view text);

/// The value of 0, 1, 1., 1.000e+00, true, False, np.int64(1) and the like, in quotes or not.
std::optional<bool> cell_value(std::string_view text);

/// Whether `text` stands where a value is missing: NA, None, a spreadsheet's #REF! or ####.
bool is_missing(std::string_view text);
inline bool is_value(std::string_view text) { return cell_value(text) || is_missing(text); }

/// The value of a string of digits. One that overflows gives the largest value.
std::optional<std::uint64_t> number_value(std::string_view text);

/// Takes `text`, which is what the source looks at, as one cell.
void take_cell(Source& source, std::string_view text, Builder& builder);

/// Takes every 0 and 1 up to the first other byte, but no more than `most`. Returns how many.
std::size_t take_digits(Source& source, Builder& builder, std::size_t most = SIZE_MAX);

/// The fast path for "0,1,1," and the like. Takes cells that have arrived and are each followed by
/// the same one of `separators`, or by that and a space; the last may be followed by `row_end`.
/// Stops just past a cell. Returns how many it took; what it leaves, `take_cell` reads alike.
std::size_t take_separated(Source& source, std::string_view separators, char row_end,
                           Builder& builder);

/// The length of the space, or no-break space from a web page, that the source looks at; else 0.
inline std::size_t space_length(Source& source, std::size_t distance = 0) {
  const int byte = source.peek(distance);
  if (byte == 0xC2) {
    return source.peek(distance + 1) == 0xA0 ? 2 : 0;
  }
  return is_space(byte) && !is_newline(byte) ? 1 : 0;
}

}  // namespace chessboard::io
