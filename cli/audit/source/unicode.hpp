#pragma once

// Strangers' bytes as text. Whatever is no UTF-8 becomes U+FFFD.

#include <string>
#include <string_view>

namespace chessboard::cli {

/// A file's UTF-8 or UTF-16 as UTF-8, with no byte order mark, with "\n" between lines, and with
/// plain spaces for the hard ones that web pages leave in copied code.
std::string decode_text(std::string_view bytes);

/// With escapes for all that a terminal would obey, line ends included.
std::string printable(std::string_view bytes);

/// In quotes, as JSON.
std::string json_string(std::string_view bytes);

}  // namespace chessboard::cli
