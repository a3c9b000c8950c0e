#include "io/forms/lists.hpp"

#include <utility>

#include <fmt/format.h>

#include "io/core/cells.hpp"

namespace chessboard::io {
namespace {

constexpr char closer_of(int opener) { return opener == '(' ? ')' : static_cast<char>(opener + 2); }
static_assert(closer_of('[') == ']' && closer_of('{') == '}');

/// Java's `new int[]`, Rust's `vec!` or NumPy's `array(`, if `text` starts with one.
std::string_view row_type(std::string_view text) {
  if (text.starts_with("new ") && text.find("[]") < text.find_first_of("({\r\n")) {
    return text.substr(0, text.find("[]") + 2);
  }
  const bool is_call = text.starts_with("vec![") || text.starts_with("array([");
  return text.substr(0, is_call ? text.find('[') : 0);
}

/// Reads items, with commas or just whitespace between them, and the closing bracket.
void read_list(Source& source, Tokens& tokens, char closer, std::string_view what, auto read_item) {
  for (tokens.skip_filler(); source.peek() != closer; tokens.skip_filler()) {
    if (tokens.at_end()) {
      source.fail(fmt::format("the text ends inside the {}: '{}' is missing", what, closer));
    }
    if (is_closer(source.peek())) {
      source.fail_expecting(fmt::format("'{}' to close the {}", closer, what));
    }
    read_item();
    tokens.skip_filler();
    source.skip(source.peek() == ',' ? 1 : 0);
  }
  source.skip();
}

/// Reads at least one cell.
void read_listed_cells(Source& source, char closer, Builder& builder) {
  if (take_separated(source, ", ", closer, builder) > 0) {
    return;
  }
  if (source.peek() == ',') {
    source.fail("an empty cell");
  }
  if (is_opener(source.peek())) {
    source.fail(fmt::format("the brackets are nested too deep; if these are several boards, {}",
                            second_board_advice));
  }
  std::size_t length = 1;
  // The brackets of np.int64(1) are part of the cell.
  for (bool typed = false; length < max_cell_bytes; ++length) {
    const int byte = source.peek(length);
    if (byte == '(' || (typed && byte == ')')) {
      typed = byte == '(';
    } else if (byte == Source::end || is_newline(byte) || is_closer(byte) || byte == ',' ||
               byte == ';' || byte == '#' || byte == '%' || byte == '/' || byte == '\\' ||
               space_length(source, length) > 0) {
      break;
    }
  }
  take_cell(source, source.ahead(length).substr(0, length), builder);
}

}  // namespace

bool lists_rows(char bracket, bool named, std::string_view text) {
  if (text.empty() || key_length(text[0] == '{' ? trim_start(text.substr(1)) : text) > 0) {
    return false;
  }
  const char second = text.size() > 1 ? text[1] : ' ';
  if (bracket == '(') {
    return !named && is_opener(text[0]) &&
           (is_digit(second) || second == 'T' || second == 'F' || text.starts_with("(np."));
  }
  if (is_quote(text[0])) {  // "O1" is a mistyped row.
    return is_bit(second) || (!named && is_letter(second) && text.size() > 2 && is_bit(text[2]));
  }
  return is_opener(text[0]) || !row_type(text).empty();
}

// A matrix has cells, then a semicolon or a bare line end, then more.
bool is_matrix(std::string_view text) {
  bool row_ended = false;
  bool in_comment = false;
  for (char last = 0; const char byte : text) {
    in_comment = byte == '%' || byte == '#' || (in_comment && !is_newline(byte));
    if (in_comment || is_space(byte)) {
      row_ended |= is_newline(byte) && last != ',' && last != 0;
    } else if (is_opener(byte) || is_closer(byte) || (row_ended && byte != '.') ||
               (last == 0 && !is_bit(byte) && byte != 't' && byte != 'f')) {
      return row_ended && (is_digit(byte) || byte == 't' || byte == 'f');
    } else {
      row_ended |= byte == ';';
      last = byte;
    }
  }
  return false;
}

void read_rows(Source& source, Tokens& tokens, char bracket, Builder& builder) {
  read_list(source, tokens, closer_of(bracket), "board", [&] {
    read_listed_row(source, tokens, builder);
    source.skip(source.peek() == ';' ? 1 : 0);
  });
}

void read_listed_row(Source& source, Tokens& tokens, Builder& builder) {
  const bool is_array = source.looks_at("array([");
  if (is_letter(source.peek())) {
    source.skip(row_type(tokens.sample()).size());
    tokens.skip_filler();
  }
  const int first = source.peek();
  if (!is_opener(first) && !is_quote(first)) {
    if (source.looks_at("...")) {
      take_cell(source, "...", builder);  // Which explains the fault.
    }
    source.fail_expecting("a row in brackets or quotes");
  }
  builder.begin_row();
  source.skip();
  if (is_opener(first)) {
    const char closer = closer_of(first);
    read_list(source, tokens, closer, "row", [&] { read_listed_cells(source, closer, builder); });
  } else {
    take_digits(source, builder);
    if (source.peek() != first) {
      source.fail_expecting("0, 1 or the closing quote");
    }
    source.skip();
  }
  builder.end_row();
  for (Token token; is_array && token.text != ")";) {  // The `, dtype=int8)` after the row.
    token = tokens.next();
    if (token.kind == Token::end || token.kind == Token::opener) {
      source.fail(token.place, "expected ')' after the row");
    }
  }
}

// MATLAB's rows end at a semicolon or with the line, unless "..." continues it.
void read_matrix(Source& source, Tokens& tokens, Place bracket, Builder& builder) {
  for (bool in_row = false; source.peek() != ']' || in_row;) {
    const int byte = source.peek();
    if (in_row && (byte == ';' || byte == ']' || source.at_line_end())) {
      // NumPy breaks the lines of a flat array before column 76.
      const std::uint64_t column = source.place().column;
      if (is_newline(byte) && bracket.column == 1 && column >= 70 && column <= 76) {
        source.fail("this may be a flat list that runs over several lines; end each row with ;");
      }
      builder.end_row();
      in_row = false;
    } else if (tokens.at_end()) {
      source.fail("the text ends inside the board: ']' is missing");
    } else if (byte == '%' || byte == '#') {
      source.skip_to_line_end();
    } else if (byte == '.' && is_among(tokens.sample(4), " ...\n ...\r ")) {
      source.skip(4 + static_cast<std::size_t>(source.looks_at("...\r\n")));
    } else if (byte == ';' || is_space(byte) || space_length(source) > 0) {
      source.skip(std::max<std::size_t>(1, space_length(source)));
    } else {
      if (!std::exchange(in_row, true)) {
        builder.begin_row();
      }
      read_listed_cells(source, ';', builder);
      source.skip(source.peek() == ',' ? 1 : 0);
    }
  }
  source.skip();
}

}  // namespace chessboard::io
