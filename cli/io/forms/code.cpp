#include "io/forms/code.hpp"

#include <utility>

#include "io/core/cells.hpp"

namespace chessboard::io {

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
  if (bracket == '(') {
    // A tuple of rows, and not a call such as array([[0, 1]]) or array([0, 1]).
    return !is_letter(before) && is_opener(next) &&
           (is_digit(source_->peek(1)) || source_->peek(1) == 'T' || source_->peek(1) == 'F');
  }
  if (is_quote(next)) {
    // Rows as strings, and not a key as in {"board": ...} or boards["first"].
    return is_bit(source_->peek(1)) || (bracket == '[' && !is_letter(before) && before != ']');
  }
  return is_opener(next) || source_->looks_at("new ");
}

// Moves past the "4]" of a bound.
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
  while (is_bit(source_->peek()) || source_->peek() == ',' || source_->peek() == ';' ||
         space_length(*source_) == 1) {
    source_->skip();
  }
  if (source_->at_line_end()) {
    const auto previous = std::exchange(grid_line_, start);
    if (!grid_ && previous && previous->line + 1 == start.line) {
      grid_ = previous;
    }
  }
}

std::optional<Opening> Code::find_opening() {
  std::optional<Declared> size;
  int before = ' ';
  while (!at_end()) {
    const int byte = source_->peek();
    const Place place = source_->place();
    if (is_bit(byte) && place.column == 1) {
      skip_grid_line();
    } else if (is_opener(byte)) {
      source_->skip();
      if (opens_board(byte, before)) {
        // The bound of a C string also counts its terminator.
        const bool sized = byte == '{' && !is_quote(source_->peek());
        return Opening{byte, place, sized ? size : std::nullopt};
      }
      size = skip_bounds(place);
    } else if (before == ':' || (byte == '#' && is_digit(source_->peek(1))) || !skip_comment()) {
      // "https://" and "Example #1" start no comment.
      source_->skip();
      if (byte != '=' && !is_space(byte)) {
        size.reset();
      }
    }
    before = byte;
  }
  return std::nullopt;
}

}  // namespace chessboard::io
