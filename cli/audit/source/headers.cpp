#include "audit/source/headers.hpp"

#include <algorithm>
#include <filesystem>

#include "audit/source/code_file.hpp"
#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

constexpr std::size_t max_headers = 64;

void gather_headers(std::string_view text, const std::string& folder,
                    std::vector<std::string>& found) {
  for (const std::string_view line : lines_of(text)) {
    const std::optional<std::string> path = header_in(folder, included_by(line));
    if (path && found.size() < max_headers && std::ranges::count(found, *path) == 0) {
      found.push_back(*path);
      gather_headers(read_code(*path), std::filesystem::path(*path).parent_path(), found);
    }
  }
}

}  // namespace

std::string_view included_by(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) {
    return {};
  }
  line.remove_prefix(std::min(line.find_first_of("\"<"), line.size()));
  const std::size_t end = line.find_first_of("\">", 1);
  return end == std::string_view::npos ? "" : line.substr(0, end + 1);
}

std::optional<std::string> header_in(const std::string& folder, std::string_view quoted_name) {
  if (folder.empty() || !quoted_name.starts_with('"')) {
    return std::nullopt;
  }
  std::error_code error;
  const std::string path = std::filesystem::canonical(
      std::filesystem::path(folder) / quoted_name.substr(1, quoted_name.size() - 2), error);
  const bool can_be_named = path.find_first_of("\"\n\r") == std::string::npos;
  return can_be_named && std::filesystem::is_regular_file(path, error) ? std::optional(path)
                                                                       : std::nullopt;
}

std::vector<std::string> headers_beside(std::string_view text, const std::string& folder) {
  std::vector<std::string> found;
  gather_headers(text, folder, found);
  return found;
}

}  // namespace chessboard::cli
