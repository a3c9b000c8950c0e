#include "io/forms/fields.hpp"

#include "io/core/cells.hpp"

namespace chessboard::io {
namespace {

constexpr bool is_delimiter(int byte) { return byte == ',' || byte == ';' || byte == '|'; }

/// Whether `line` opens or closes a block of Markdown, as "```" and "~~~text" do.
bool is_fence(std::string_view line) {
  return (line.starts_with("```") || line.starts_with("~~~")) &&
         line.find_first_of("01,") == std::string::npos && !is_value(trim_start(line, "`~ "));
}

/// Whether `line`, which comes after `gap`, is a rule of a table. See `skip_to_first_field`.
bool is_rule(std::string_view line, const Gap& gap, bool is_expected) {
  if (!holds_only(line, "-=:+| ")) {
    return false;
  }
  const auto has = [line](std::string_view part) { return line.find(part) != std::string::npos; };
  const bool has_bars = gap.separator == '|' || has("|") || has("+");
  const bool has_long_stroke = has("--") || has("==") || has(":-") || has("-:") || has("-|");
  return is_expected ? has_long_stroke || (has_bars && has("-")) : has_long_stroke && has_bars;
}

}  // namespace

Gap skip_gap(Source& source) {
  Gap gap;
  std::size_t tabs = 0;
  for (int byte = source.peek(); !is_bit(byte) && !is_newline(byte); byte = source.peek()) {
    if (is_delimiter(byte)) {
      gap = {static_cast<char>(byte), gap.delimiters + 1};
      source.skip();
    } else if (const std::size_t length = space_length(source); length > 0) {
      tabs += byte == '\t' ? 1 : 0;
      source.skip(length);
    } else if (source.looks_at("\"\"")) {  // An empty field, as R writes it.
      source.skip(2);
    } else {
      break;
    }
  }
  return gap.delimiters > 0 ? gap : Gap{.delimiters = tabs};
}

std::string_view peek_field(Source& source, std::size_t most) {
  if (source.peek() == '[') {  // The comma of R's [3,] and [,3] separates nothing.
    const std::string_view text = source.line_ahead(std::min(most, max_cell_bytes));
    if (const auto label = text.substr(0, text.find(']') + 1); label_number(label)) {
      return label;
    }
  }
  std::size_t length = 0;
  for (bool in_quotes = false; length < most; ++length) {
    const int byte = source.peek(length);
    in_quotes = byte == '"' ? !in_quotes : in_quotes;
    const bool starts_gap = is_delimiter(byte) || space_length(source, length) > 0;
    if (byte == Source::end || is_newline(byte) || (starts_gap && !in_quotes)) {
      break;
    }
  }
  return source.ahead(length).substr(0, length);
}

std::optional<std::uint64_t> label_number(std::string_view field) {
  if (field.starts_with("[,") && field.ends_with(']')) {
    return number_value(field.substr(2, field.size() - 3));
  }
  const bool names_row = field.starts_with('[') && field.ends_with(",]");
  return number_value(names_row ? field.substr(1, field.size() - 3) : unquoted(field));
}

bool looks_at_comment(Source& source, const Gap& gap) {
  if (source.peek() != '#' && source.peek() != '%' && !source.looks_at("//")) {
    return false;
  }
  const std::string_view line = source.line_ahead(max_cell_bytes);
  const std::string_view text = trim_start(line, "#%/");
  if (!text.empty() && !is_space(text[0])) {  // "#note" is one; "#REF!" and "0,#note" are fields.
    return gap.delimiters == 0 && !is_missing(peek_field(source, max_cell_bytes));
  }
  const std::string_view words = trim_start(text);
  const std::string_view word = words.substr(0, words.find_first_of(" \t,;|"));
  // "## Board" is a heading; "####", "#### 0" and "# #" are rows.
  return line.starts_with("##") ? !letters_of(word).empty() && !is_value(word) : word != "#";
}

LineStart skip_to_first_field(Source& source, bool below_header) {
  for (LineStart start;;) {
    const Gap gap = skip_gap(source);
    const std::string_view line =
        source.at_line_end() || is_digit(source.peek()) ? "" : source.line_ahead();
    if (is_newline(source.peek())) {
      start.passed_empty_row |= gap.separator != ' ';
      source.skip();
    } else if (is_fence(line)) {
      start.passed_fence = true;
      source.skip(line.size());
    } else if (is_rule(line, gap, (below_header || start.passed_fence) && !start.passed_rule)) {
      start.passed_rule = true;
      source.skip(line.size());
    } else {
      start.margin = gap.delimiters;
      start.in_table = gap.separator == '|';
      return start;
    }
  }
}

}  // namespace chessboard::io
