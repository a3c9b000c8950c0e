#pragma once

#include <string>

#include "io/core/source.hpp"

namespace chessboard::io {

/// The bytes of a file, or of standard input for "-".
Source open_file(const std::string& path);

}  // namespace chessboard::io
