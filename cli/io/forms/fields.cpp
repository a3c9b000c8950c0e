#include "io/forms/fields.hpp"

#include "io/core/cells.hpp"

namespace chessboard::io {

Gap skip_gap(Source& source) {
  Gap gap;
  std::size_t tabs = 0;
  while (true) {
    const int byte = source.peek();
    if (is_bit(byte) || is_newline(byte)) {
      break;  // The usual case, settled first.
    }
    if (byte == ',' || byte == ';') {
      gap.separator = static_cast<char>(byte);
      ++gap.delimiters;
      source.skip();
    } else if (const std::size_t length = space_length(source); length > 0) {
      tabs += byte == '\t' ? 1 : 0;
      source.skip(length);
    } else if (source.looks_at("\"\"")) {
      source.skip(2);
    } else {
      break;
    }
  }
  return gap.delimiters > 0 ? gap : Gap{.delimiters = tabs};
}

std::string_view peek_field(Source& source, std::size_t most) {
  std::size_t length = 0;
  for (bool quoted = false; length < most; ++length) {
    const int byte = source.peek(length);
    quoted = quoted != (byte == '"');
    const bool separates = byte == ',' || byte == ';' || space_length(source, length) > 0;
    if (byte == Source::end || is_newline(byte) || (separates && !quoted)) {
      break;
    }
  }
  return source.ahead(length).substr(0, length);
}

LineStart skip_to_first_field(Source& source) {
  LineStart start;
  while (true) {
    const Gap gap = skip_gap(source);
    if (!is_newline(source.peek())) {
      start.margin = gap.delimiters;
      return start;
    }
    start.passed_empty_row |= gap.separator != ' ';
    source.skip();
  }
}

}  // namespace chessboard::io
