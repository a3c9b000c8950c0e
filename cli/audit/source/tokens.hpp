#pragma once

// Just enough reading of source code to find a function and to blank a line.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::cli {

using Tokens = std::span<const std::string_view>;

enum class Comments : std::uint8_t { slashes, hash };

/// The words and single signs outside comments and strings, as views into `text`.
std::vector<std::string_view> tokens_of(std::string_view text, Comments comments);

/// Without their line ends.
std::vector<std::string_view> lines_of(std::string_view text);

/// In lower case and without underscores.
std::string folded(std::string_view name);

/// The function under test.
struct Entry {
  /// As the file spells it.
  std::string name;
  /// It is `minSwaps`, which takes two boards.
  bool pairs = false;
  /// The C++ namespaces and classes around it, as in "puzzles::Solution".
  std::string scope{};
  bool is_method = false;
};

std::optional<Entry> find_entry(std::string_view text, Comments comments);

}  // namespace chessboard::cli
