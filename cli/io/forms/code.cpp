#include "io/forms/code.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/core/cells.hpp"
#include "io/forms/record.hpp"

namespace chessboard::io {

// What is ahead, without waiting for the next line of a batch.
std::string_view Code::sample() {
  if (extent_ == Builder::Extent::whole_input) {
    return source_->ahead(sample_bytes).substr(0, sample_bytes);
  }
  for (std::size_t wanted = 1;;) {
    const std::string_view text = source_->ahead(wanted).substr(0, sample_bytes);
    std::string_view line = text.substr(0, text.find('\n'));
    line = line.substr(0, line.find('\r'));
    if (line.size() < text.size() || text.size() < wanted || text.size() == sample_bytes) {
      return line;
    }
    wanted = text.size() + 1;
  }
}

void Code::survey() {
  if (source_->looks_at("[[")) {
    return;
  }
  if (source_->looks_at("{\"board\":[")) {  // As `generate` writes it.
    board_key_ = "board";
    return;
  }
  const std::string_view head = sample();
  board_key_ = board_key(head);
  const auto finds_board = [&](bool heeds_records) {
    Source copy("", head);
    Code code(copy, extent_);
    code.heeds_records_ = heeds_records;
    code.board_key_ = board_key_;
    return code.find_opening().has_value();
  };
  heeds_records_ = finds_board(true) || !finds_board(false);
}

bool Code::skip_comment() {
  if (source_->peek() == '#' || source_->looks_at("//")) {
    source_->skip_to_line_end();
    return true;
  }
  if (!source_->looks_at("/*")) {
    return false;
  }
  source_->skip(2);
  while (!at_end() && !source_->looks_at("*/")) {
    source_->skip();
  }
  source_->skip(at_end() ? 0 : 2);
  return true;
}

void Code::skip_some_filler() {
  while (!at_end()) {
    if (is_newline(source_->peek())) {
      source_->skip();
    } else if (const std::size_t length = space_length(*source_); length > 0) {
      source_->skip(length);
    } else if (!skip_comment()) {
      return;
    }
  }
}

// The source is past `bracket`, which followed `before`. A board's bracket is followed by a row.
bool Code::opens_board(int bracket, int before) {
  skip_filler();
  const int next = source_->peek();
  if (is_quote(next) && looks_at_key(*source_)) {
    return false;
  }
  if (next == '{') {  // A list of records.
    const std::string_view text = sample();
    Source inside("", text.substr(std::min(text.find_first_not_of(" \t\r\n", 1), text.size())));
    if (looks_at_key(inside)) {
      return false;
    }
  }
  if (bracket == '(') {
    // A tuple of rows, and not a call such as array([[0, 1]]) or array([0, 1]).
    return !is_letter(before) && is_opener(next) &&
           (is_digit(source_->peek(1)) || source_->peek(1) == 'T' || source_->peek(1) == 'F' ||
            source_->looks_at("(np."));
  }
  if (is_quote(next)) {
    // Rows as strings, and not a key as in {"board": ...} or boards["first"].
    return is_bit(source_->peek(1)) || (bracket == '[' && !is_letter(before) && before != ']');
  }
  return is_opener(next) || source_->looks_at("new ") || source_->looks_at("array(");
}

// The source is past a '['. A matrix has cells, then a semicolon or a bare line end, then more.
bool Code::opens_matrix() {
  const auto starts_cell = [](int byte) { return is_digit(byte) || byte == 't' || byte == 'f'; };
  if (!is_bit(source_->peek()) && source_->peek() != '%' && !source_->looks_at("true") &&
      !source_->looks_at("false")) {
    return false;
  }
  bool row_ended = false;
  bool in_comment = false;
  for (char last = 0; const char byte : sample()) {
    in_comment = byte == '%' || byte == '#' || (in_comment && !is_newline(byte));
    if (in_comment || byte == ' ') {
      continue;
    }
    if (is_opener(byte) || is_closer(byte) || (row_ended && !is_space(byte) && byte != '.')) {
      return row_ended && starts_cell(byte);
    }
    row_ended |= byte == ';' || (is_newline(byte) && last != ',');
    last = is_space(byte) ? last : byte;
  }
  return false;
}

// The list that has just opened came after `previous`, spaces aside.
bool Code::may_be_board(int previous) {
  if (!in_record_) {  // Of other lists, only one of words is plainly no mistyped board.
    return !heeds_records_ || !is_quote(source_->peek()) || !is_letter(source_->peek(1)) ||
           !is_letter(source_->peek(2));
  }
  if (previous == '[' || previous == ',') {
    return false;  // It is part of a list that is no board.
  }
  return under_board_key_ ||
         likeness_to_board(sample()) >=
             (board_key_.empty() ? Likeness::mostly_cells : Likeness::only_cells);
}

std::optional<std::uint64_t> Code::skip_bound() {
  std::size_t length = 0;
  while (length < max_cell_bytes && is_digit(source_->peek(length))) {
    ++length;
  }
  if (source_->peek(length) != ']') {
    return std::nullopt;
  }
  const auto bound = number_value(source_->ahead(length).substr(0, length));
  source_->skip(length + 1);
  return bound;
}

std::optional<Declared> Code::skip_bounds(Place place) {
  const auto rows = skip_bound();
  if (!rows || source_->peek() != '[') {
    return std::nullopt;
  }
  source_->skip();
  const auto columns = skip_bound();
  return columns ? std::optional(Declared{*rows, *columns, place, "the declaration"})
                 : std::nullopt;
}

void Code::skip_grid_line() {
  const Place start = source_->place();
  std::size_t cells = 0;
  bool in_gap = false;
  bool is_number = true;
  while (is_bit(source_->peek()) || source_->peek() == ',' || source_->peek() == ';' ||
         space_length(*source_) == 1) {
    if (is_bit(source_->peek())) {
      is_number = cells == 0 ? source_->peek() == '1' : is_number && !in_gap;
    }
    in_gap = !is_bit(source_->peek());
    cells += in_gap ? 0 : 1;
    source_->skip();
  }
  if (source_->at_line_end() && cells > 1 && part_ == Part::input) {
    (is_number ? lone_numbers_ : lone_rows_).emplace(cells, start);
  }
  // The brackets that follow may be in a note on a row.
  if (source_->at_line_end() || (cells > 1 && in_gap && !past_board_)) {
    const auto previous = std::exchange(grid_line_, start);
    std::optional<Place>& found = part_ == Part::input ? grid_ : picture_;
    if (!found && previous && previous->line + 1 == start.line) {
      found = previous;
    }
  }
}

void Code::weigh_rivals(std::size_t columns, const Notify& notify) const {
  if (const auto row = lone_rows_.find(columns); row != lone_rows_.end()) {
    source_->fail(row->second, "this line holds a row, but stands outside the board's brackets");
  }
  if (rowless_) {
    source_->fail(*rowless_, "this key's list holds no rows; expected such as [[0,1],[1,0]]");
  }
  if (const auto number = lone_numbers_.find(columns); number != lone_numbers_.end()) {
    notify(source_->message(number->second, "skipped a number; a row goes inside the brackets"));
  }
}

void Code::skip_string() {
  const int quote = source_->peek();
  for (source_->skip(); !source_->at_line_end() && source_->peek() != quote;) {
    source_->skip(source_->peek() == '\\' && source_->peek(1) >= ' ' ? 2 : 1);
  }
  source_->skip(source_->at_line_end() ? 0 : 1);
}

void Code::follow_example() {
  static constexpr auto headings = std::to_array<std::pair<std::string_view, Part>>({
      {"Input", Part::input},
      {"input:", Part::input},
      {"Example", Part::input},
      {"\u8F93\u5165", Part::input},
      {"Output", Part::output},
      {"output", Part::output},
      {"\u8F93\u51FA", Part::output},
      {"Explanation", Part::explanation},
      {"explanation", Part::output},
  });
  for (const auto& [word, part] : headings) {
    part_ = source_->looks_at(word) ? part : part_;
  }
}

// Moves past a byte, a comment, or a string of a record.
void Code::skip_text(int before) {
  const int byte = source_->peek();
  // The apostrophe of "it's", and the inch of 5", open no string.
  const bool opens = is_quote(byte) && open_quote_ == 0 && !is_letter(before) && !is_digit(before);
  if (opens && heeds_records_ && looks_at_key(*source_)) {
    in_record_ = true;
    under_board_key_ = !board_key_.empty() && source_->peek(1) == board_key_[0] &&
                       starts_with_key(sample(), board_key_);
  }
  if (opens && in_record_) {
    skip_string();
    return;
  }
  if (opens) {
    open_quote_ = byte;
  } else if (is_newline(byte) || (byte == open_quote_ && before != '\\')) {
    open_quote_ = 0;
  }
  if (past_board_ && !is_letter(before) && byte >= 'A' && !is_closer(byte)) {
    follow_example();
  }
  // "https://" and "Example #1" start no comment.
  if (open_quote_ != 0 || before == ':' || (byte == '#' && is_digit(source_->peek(1))) ||
      !skip_comment()) {
    source_->skip();
  }
}

std::optional<Opening> Code::skip_bracket(int before, int previous) {
  Opening opening{.bracket = source_->peek(), .place = source_->place()};
  source_->skip();
  const bool lists_rows = opens_board(opening.bracket, before);
  // After a word and a space, as in "values in [0;1]", it is prose.
  opening.is_matrix = !lists_rows && opening.bracket == '[' && !in_record_ &&
                      (!is_letter(previous) || before != ' ') && opens_matrix();
  const bool opens = lists_rows ? may_be_board(previous) : opening.is_matrix;
  if (!opens && under_board_key_ && previous == ':' && board_key_ != "data" &&
      source_->peek() != '{') {
    rowless_ = opening.place;
  }
  if (opens && part_ == Part::explanation) {
    picture_ = picture_.value_or(opening.place);
    return std::nullopt;
  }
  return opens ? std::optional(opening) : std::nullopt;
}

std::optional<Opening> Code::find_opening() {
  std::optional<Declared> size;
  int before = ' ';
  int previous = ' ';  // The same, spaces aside.
  while (!at_end()) {
    const int byte = source_->peek();
    const Place place = source_->place();
    if (is_bit(byte) && place.column == 1 && (!in_record_ || open_braces_ <= 0)) {
      skip_grid_line();
    } else if (!is_opener(byte)) {
      const bool keeps_size = byte == '=' || is_space(byte) || byte == '/' || byte == '#';
      size = keeps_size ? size : std::nullopt;
      skip_text(before);
    } else if (auto opening = skip_bracket(before, previous)) {
      // The bound of a C string also counts its terminator.
      opening->size = byte == '{' && !is_quote(source_->peek()) ? size : std::nullopt;
      past_board_ = true;
      return opening;
    } else {
      size = skip_bounds(place);
    }
    open_braces_ += static_cast<int>(byte == '{') - static_cast<int>(byte == '}');
    before = byte;
    previous = is_space(byte) ? previous : byte;
  }
  return std::nullopt;
}

}  // namespace chessboard::io
