#include "audit/source/unicode.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include <fmt/format.h>

namespace chessboard::cli {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool is_surrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

std::u32string from_utf8(std::string_view bytes) {
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  std::u32string codes;
  while (!bytes.empty()) {
    const auto lead = static_cast<std::uint8_t>(bytes[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    bool valid = length != 1 && length < least.size() && length <= bytes.size();
    char32_t code = lead & (0x7FU >> length);
    for (std::size_t index = 1; valid && index < length; ++index) {
      const auto next = static_cast<std::uint8_t>(bytes[index]);
      valid = (next & 0xC0U) == 0x80;
      code = (code << 6U) | (next & 0x3FU);
    }
    valid = valid && code >= least[length] && code <= 0x10FFFF && !is_surrogate(code);
    codes += valid ? code : replacement;
    bytes.remove_prefix(valid && length > 0 ? length : 1);
  }
  return codes;
}

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
  std::u32string codes;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const char32_t high = static_cast<std::uint8_t>(bytes[big_endian ? 0 : 1]);
    const char32_t unit = (high << 8U) | static_cast<std::uint8_t>(bytes[big_endian ? 1 : 0]);
    if (unit >> 10U == 0x37 && !codes.empty() && codes.back() >> 10U == 0x36) {
      codes.back() = 0x10000 + ((codes.back() & 0x3FFU) << 10U) + (unit & 0x3FFU);
    } else {
      codes += unit;
    }
  }
  return codes;
}

std::u32string from_any(std::string_view bytes) {
  const bool long_enough = bytes.size() >= 2;
  if (bytes.starts_with("\xFE\xFF") || (long_enough && bytes[0] == '\0')) {
    return from_utf16(bytes, true);
  }
  if (bytes.starts_with("\xFF\xFE") || (long_enough && bytes[1] == '\0')) {
    return from_utf16(bytes, false);
  }
  return from_utf8(bytes);
}

std::string to_utf8(char32_t code) {
  if (code < 0x80) {
    return {static_cast<char>(code)};
  }
  code = is_surrogate(code) ? replacement : code;
  std::string bytes;
  while (code > (0x3FU >> bytes.size()) || bytes.empty()) {
    bytes.insert(bytes.begin(), static_cast<char>(0x80U | (code & 0x3FU)));
    code >>= 6U;
  }
  return static_cast<char>((0xFF80U >> bytes.size()) | code) + bytes;
}

/// Control codes, and the marks that end a line or change the direction of writing.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

std::string escape(char32_t code) { return fmt::format("\\u{:04x}", std::uint32_t{code}); }

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text;
  char32_t before = 0;
  for (const char32_t code : from_any(bytes)) {
    if (code == '\r') {
      text += '\n';
    } else if (code == 0xA0) {
      text += ' ';
    } else if (code != 0xFEFF && (code != '\n' || before != '\r')) {
      text += to_utf8(code);
    }
    before = code;
  }
  return text;
}

std::string printable(std::string_view bytes) {
  std::string text;
  for (const char32_t code : from_utf8(bytes)) {
    text += is_control(code) ? escape(code) : to_utf8(code);
  }
  return text;
}

std::string json_string(std::string_view bytes) {
  std::string text = "\"";
  for (const char32_t code : from_utf8(bytes)) {
    text += code == '"' || code == '\\' ? "\\" : "";
    text += is_control(code) ? escape(code) : to_utf8(code);
  }
  return text + '"';
}

}  // namespace chessboard::cli
