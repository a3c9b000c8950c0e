#pragma once

// The files that belong to a solution, apart from its own.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::cli {

/// The regular files in `folder`, and below it, that `wanted` accepts and that the text names, also
/// by way of each other. A name counts without its extension. Hidden files never do, nor do links
/// that lead out of the folder.
std::vector<std::string> files_named(std::string_view text, const std::string& folder,
                                     const std::function<bool(const std::string& path)>& wanted);

}  // namespace chessboard::cli
