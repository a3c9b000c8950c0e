#include "io/forms/tokens.hpp"

#include <utility>

#include "io/core/cells.hpp"

namespace chessboard::io {
namespace {

/// A dot may lead. Of the characters past ASCII, most signs start with C2, E1 or E2 in UTF-8.
bool starts_word(std::string_view text) {
  text.remove_prefix(text.size() > 1 && text[0] == '.' ? 1 : 0);
  const int byte = static_cast<unsigned char>(text[0]);
  const bool is_sign = byte == 0xC2 || byte == 0xE1 || byte == 0xE2 || text.starts_with("\u00D7");
  return is_letter(byte) || is_digit(byte) || byte == '_' || (byte > 0x7F && !is_sign);
}

/// A word takes in the `!` of `vec![`, and the quote of `it's` and `5"`, which opens no string.
std::size_t word_length(std::string_view text, bool in_string) {
  std::string_view rest = text.substr(1);
  for (char last = text[0]; !rest.empty(); last = rest[0], rest.remove_prefix(1)) {
    const bool is_quoted = !in_string && (rest[0] == '\'' || (rest[0] == '"' && is_digit(last)));
    if (!starts_word(rest) && !is_quoted && !rest.starts_with("![") && !rest.starts_with("!(")) {
      break;
    }
  }
  return text.size() - rest.size();
}

/// Markdown's `**`, an escape, a run of operators, or one character.
std::size_t sign_length(std::string_view text) {
  if (is_among(text.substr(0, 2), R"( ** \" \\ )")) {
    return 2;
  }
  text = text.substr(0, text.find("**"));
  const auto bytes = std::ranges::find_if_not(text.substr(1), continues_character) - text.begin();
  const std::size_t operators = text.size() - trim_start(text, "+-*/%^&|~!?@<>=:.").size();
  return std::max(static_cast<std::size_t>(bytes), operators);
}

}  // namespace

std::size_t key_length(std::string_view text) {
  const std::size_t close = text.empty() || !is_quote(text[0]) ? 0 : text.find(text[0], 1);
  const bool is_name = close > 0 && close < text.size() &&
                       text.substr(0, close).find_first_of("\r\n\\") == std::string::npos;
  const std::string_view rest = is_name ? trim_start(text.substr(close + 1), " ") : "";
  return rest.starts_with(':') ? text.size() - rest.size() + 1 : 0;
}

void Tokens::skip_some_filler(bool in_list) {
  while (!at_end() && (in_list || !in_string() || !source_->at_line_end())) {
    const int byte = source_->peek();
    const bool is_hash = byte == '#' && (in_list || !is_digit(source_->peek(1)));  // Not "Case #1".
    const bool is_blank = is_newline(byte) || (byte == '\0' && !in_list);  // Zeros may pad a file.
    if (const std::size_t length = is_blank ? 1 : space_length(*source_); length > 0) {
      source_->skip(length);
    } else if (byte == '\\' && is_among(sample(2), R"( \n \r \t )")) {
      source_->skip(2);
    } else if (!in_string() && (is_hash || source_->looks_at("//"))) {
      source_->skip_to_line_end();
    } else if (!in_string() && source_->looks_at("/*")) {
      for (source_->skip(2); !at_end() && !source_->looks_at("*/");) {
        source_->skip();
      }
      source_->skip(sample(2).size());
    } else {
      return;
    }
  }
}

Token Tokens::next() {
  const Place from = source_->place();
  skip_some_filler(false);
  Token token{.place = source_->place()};
  token.touches = token.place.line == from.line && token.place.column == from.column;
  const std::string_view text = sample();
  std::size_t length = 1;
  if (in_string() && (source_->at_line_end() || text[0] == quote_)) {
    token.kind = Token::string_end;
    length = source_->peek() == std::exchange(quote_, 0) ? 1 : 0;
  } else if (text.empty()) {
    return token;
  } else if (is_quote(text[0]) && !in_string()) {
    length = std::max<std::size_t>(key_length(text), 1);
    token.kind = length > 1 ? Token::key : Token::string_start;
    quote_ = length > 1 ? '\0' : text[0];
  } else if (is_opener(text[0]) || is_closer(text[0])) {
    token.kind = is_opener(text[0]) ? Token::opener : Token::closer;
  } else {
    token.kind = starts_word(text) ? Token::word : Token::sign;
    length = token.kind == Token::word ? word_length(text, in_string()) : sign_length(text);
  }
  token.text = text.substr(0, length);
  source_->skip(length);
  return token;
}

}  // namespace chessboard::io
