#pragma once

#include <string_view>

namespace chessboard::cli {

// Buffered standard output. Both throw std::system_error if it cannot be written.
void print(std::string_view text);
void flush_output();

/// One line on standard error, after the command's name. Control characters are not passed on.
void complain(std::string_view message);

/// Whether the descriptor is a terminal that understands escape codes.
bool is_terminal(int descriptor);
/// Standard output is a terminal, and NO_COLOR is unset or empty.
bool wants_colour();

}  // namespace chessboard::cli
