#include "io/forms/record.hpp"

#include <algorithm>

#include "io/core/cells.hpp"

namespace chessboard::io {

bool looks_at_key(Source& source) {
  constexpr std::size_t longest_key = 256;
  const int quote = source.peek();
  if (!is_quote(quote)) {
    return false;
  }
  std::size_t distance = 0;
  while (source.peek(++distance) != quote) {
    if (distance > longest_key || source.peek(distance) < ' ') {
      return false;
    }
  }
  do {
    ++distance;
  } while (source.peek(distance) == ' ' && distance < sample_bytes);
  return source.peek(distance) == ':';
}

bool starts_with_key(std::string_view text, std::string_view key) {
  const std::size_t value = text.find_first_not_of(": \t\r\n", key.size() + 2);
  return value != std::string_view::npos && text[value] == '[' &&
         unquoted(text.substr(0, key.size() + 2)) == key;
}

std::string_view board_key(std::string_view text) {
  for (const std::string_view key : {"board", "grid", "matrix", "data"}) {
    for (std::size_t word = 0; (word = text.find(key, word + 1)) != std::string_view::npos;) {
      if (starts_with_key(text.substr(word - 1), key)) {
        return key;
      }
    }
  }
  return "";
}

Likeness likeness_to_board(std::string_view text) {
  constexpr std::size_t enough = 64;
  std::size_t values = 0;
  std::size_t cells = 0;
  for (int depth = 1; depth > 0 && values < enough && !text.empty();) {
    std::size_t length = 1;
    if (is_opener(text[0]) || is_closer(text[0])) {
      depth += is_opener(text[0]) ? 1 : -1;
    } else if (depth == 1 && is_quote(text[0])) {
      const std::string_view row = text.substr(1, text.find(text[0], 1) - 1);
      length = std::min(row.size() + 2, text.size());
      ++values;
      cells += row.size() > 1 && std::ranges::all_of(row, is_bit) ? 1U : 0U;
    } else if (text[0] != ',' && !is_space(text[0])) {
      const std::string_view value = text.substr(0, text.find_first_of(",[]{} \t\r\n"));
      // The bracket that closes a tuple is not that of np.int64(1).
      length = value.starts_with("np.") ? value.size() : std::min(value.size(), value.find(')'));
      ++values;
      cells += cell_value(value.substr(0, length)) ? 1U : 0U;
    }
    text.remove_prefix(length);
  }
  if (2 * cells <= values) {
    return Likeness::other_data;
  }
  return cells == values ? Likeness::only_cells : Likeness::mostly_cells;
}

}  // namespace chessboard::io
