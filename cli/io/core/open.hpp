#pragma once

#include <string>

#include "io/core/source.hpp"

namespace chessboard::io {

/// The bytes of a file, or of standard input for "-".
Source open_file(const std::string& path);

/// The same text as UTF-8 with no byte-order mark. Without a mark, the bytes pass unchanged.
Source decoded(Source raw);

}  // namespace chessboard::io
