#pragma once

#include <string>
#include <string_view>

namespace chessboard::cli {

/// Whatever is no UTF-8 becomes U+FFFD.
std::string as_utf8(std::string_view bytes);

/// The same, with escapes for all that a terminal would obey, line ends included.
std::string printable(std::string_view bytes);

}  // namespace chessboard::cli
