#pragma once

#include <string>
#include <string_view>

namespace chessboard::cli {

/// What messages call an input; "-" is standard input.
std::string input_name(const std::string& path);

/// Whether the input is all there, so that nobody waits for an answer before sending more.
bool is_regular_input(const std::string& path);

/// Whether `write_file` would destroy something there that is not an SVG picture.
bool would_replace_other_than_svg(const std::string& path);

/// True of "-", and of any other name for where standard output goes.
bool is_standard_output(const std::string& path);

/// Leaves a regular file either as it was or with all of `content`. A device or a pipe is written
/// in place. Throws std::system_error.
void write_file(const std::string& path, std::string_view content);

}  // namespace chessboard::cli
