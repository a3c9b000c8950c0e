#pragma once

// The headers of a C or C++ file's own.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::cli {

/// What a line includes, with its quotes or angle brackets. Empty for any other line.
std::string_view included_by(std::string_view line);

/// The path of the file that `#include "name"` finds in `folder`.
std::optional<std::string> header_in(const std::string& folder, std::string_view quoted_name);

/// The paths of all that the text includes from its folder, also by way of each other.
std::vector<std::string> headers_beside(std::string_view text, const std::string& folder);

}  // namespace chessboard::cli
