#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::io {

constexpr bool is_newline(int byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_bit(int byte) { return byte == '0' || byte == '1'; }
constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_quote(int byte) { return byte == '"' || byte == '\''; }
constexpr bool is_opener(int byte) { return byte == '[' || byte == '{' || byte == '('; }
constexpr bool is_closer(int byte) { return byte == ']' || byte == '}' || byte == ')'; }
constexpr bool is_letter(int byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }
constexpr bool continues_character(int byte) { return (byte & 0xC0) == 0x80; }

inline bool holds_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

inline std::string_view trim_start(std::string_view text, std::string_view bytes = " \t\r\n") {
  return text.substr(std::min(text.find_first_not_of(bytes), text.size()));
}

/// `list` has a space between its words, and at both ends.
inline bool is_among(std::string_view word, std::string_view list) {
  return list.find(word) != std::string::npos &&
         list.find(' ' + std::string(word) + ' ') != std::string::npos;
}

/// The stretches of `text` between the bytes in `gaps`.
inline std::vector<std::string_view> split(std::string_view text, std::string_view gaps) {
  std::vector<std::string_view> parts;
  for (; !(text = trim_start(text, gaps)).empty(); text.remove_prefix(parts.back().size())) {
    parts.push_back(text.substr(0, text.find_first_of(gaps)));
  }
  return parts;
}

/// The letters of `text`, in lower case. Any byte past ASCII counts as one.
inline std::string letters_of(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, [](unsigned char byte) { return !is_letter(byte) && byte <= 0x7F; });
  std::ranges::transform(letters, letters.begin(), [](char byte) { return byte | ' '; });
  return letters;
}

}  // namespace chessboard::io
