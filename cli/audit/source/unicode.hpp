#pragma once

// Strangers' bytes as text. Whatever is no UTF-8 becomes U+FFFD.

#include <string>
#include <string_view>

namespace chessboard::cli {

/// A source file as UTF-8, with "\n" between lines, and with plain spaces for the hard ones that
/// web pages leave in copied code. "-" is standard input. Throws BuildError.
std::string read_code(const std::string& path);

/// With escapes for all that a terminal would obey, line ends included.
std::string printable(std::string_view bytes);

}  // namespace chessboard::cli
