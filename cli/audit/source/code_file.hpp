#pragma once

#include <string>

namespace chessboard::cli {

/// A source file as UTF-8, with "\n" between lines, and with plain spaces for the hard ones that
/// web pages leave in copied code. "-" is standard input. Throws BuildError.
std::string read_code(const std::string& path);

}  // namespace chessboard::cli
