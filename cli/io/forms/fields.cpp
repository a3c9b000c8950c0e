#include "io/forms/fields.hpp"

#include <algorithm>

#include "io/core/cells.hpp"

namespace chessboard::io {
namespace {

constexpr bool is_delimiter(int byte) { return byte == ',' || byte == ';' || byte == '|'; }

/// Skips the ``` of a fence and the language named after it, but no cell.
bool skip_fence(Source& source) {
  if (!source.looks_at("```") && !source.looks_at("~~~")) {
    return false;
  }
  for (const int mark = source.peek(); source.peek() == mark;) {
    source.skip();
  }
  if (is_letter(source.peek())) {
    const std::string_view word = peek_field(source, max_cell_bytes);
    source.skip(cell_value(word) || std::ranges::count_if(word, is_digit) > 1 ? 0 : word.size());
  }
  return true;
}

bool skip_rule(Source& source, const Gap& gap, bool expected) {
  constexpr std::string_view strokes = "-=:+| ";
  if (strokes.find(static_cast<char>(source.peek())) == std::string_view::npos) {
    return false;
  }
  const std::string_view text = source.ahead(sample_bytes).substr(0, sample_bytes);
  const std::string_view rule = text.substr(0, text.find_first_not_of(strokes));
  const auto has = [rule](std::string_view part) {
    return rule.find(part) != std::string_view::npos;
  };
  const bool barred = gap.separator == '|' || has("|") || has("+");
  const bool drawn = has("--") || has("==") || has(":-") || has("-:") || has("-|");
  const bool is_rule = expected ? drawn || (barred && has("-")) : drawn && barred;
  if (!is_rule || (rule.size() < text.size() && !is_newline(text[rule.size()]))) {
    return false;
  }
  while (strokes.find(static_cast<char>(source.peek())) != std::string_view::npos) {
    source.skip();
  }
  return true;
}

}  // namespace

Gap skip_gap(Source& source) {
  Gap gap;
  std::size_t tabs = 0;
  while (true) {
    const int byte = source.peek();
    if (is_bit(byte) || is_newline(byte)) {
      break;  // The usual case, settled first.
    }
    if (is_delimiter(byte)) {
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
  if (source.peek() == '[') {  // The comma of R's [3,] and [,3] separates nothing.
    const std::string_view text = source.ahead(most).substr(0, std::min(most, max_cell_bytes));
    if (const auto label = text.substr(0, text.find(']') + 1); label_number(label)) {
      return label;
    }
  }
  for (bool quoted = false; length < most; ++length) {
    const int byte = source.peek(length);
    if (is_digit(byte) || is_letter(byte)) {
      continue;
    }
    quoted = quoted != (byte == '"');
    const bool separates = is_delimiter(byte) || space_length(source, length) > 0;
    if (byte == Source::end || is_newline(byte) || (separates && !quoted)) {
      break;
    }
  }
  return source.ahead(length).substr(0, length);
}

std::optional<std::uint64_t> label_number(std::string_view field) {
  if (field.starts_with('[') && field.ends_with(']') &&
      (field[1] == ',') != field.ends_with(",]")) {
    return number_value(field.substr(field[1] == ',' ? 2 : 1, field.size() - 3));
  }
  return number_value(unquoted(field));
}

std::size_t comment_mark(Source& source) {
  if (source.peek() == '#' || source.peek() == '%') {
    return 1;
  }
  return source.looks_at("//") ? 2 : 0;
}

bool looks_at_comment(Source& source, const Gap& gap) {
  const std::size_t mark = comment_mark(source);
  return mark > 0 && (gap.delimiters == 0 || is_space(source.peek(mark)));
}

LineStart skip_to_first_field(Source& source, bool below_header) {
  LineStart start;
  while (true) {
    const Gap gap = skip_gap(source);
    const int byte = source.peek();
    if (is_newline(byte)) {
      start.passed_empty_row |= gap.separator != ' ';
      source.skip();
    } else if (!is_bit(byte) && skip_fence(source)) {
      start.passed_fence = true;
    } else if (!is_bit(byte) &&
               skip_rule(source, gap, (below_header || start.passed_fence) && !start.passed_rule)) {
      start.passed_rule = true;
    } else {
      start.margin = gap.delimiters;
      start.in_table = gap.separator == '|';
      return start;
    }
  }
}

}  // namespace chessboard::io
