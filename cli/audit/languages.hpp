#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {

/// Commands are words with spaces between, run without a shell. In them, {entry} is the folded name
/// of the function, {pairs} is 1 for `minSwaps` and else 0, and {call} is how C++ calls it.
struct Language {
  std::string_view name;
  /// File extensions and Markdown tags.
  std::vector<std::string_view> tags;
  /// Words that give the language away where nothing names it.
  std::vector<std::string_view> signs;
  Comments comments = Comments::slashes;
  /// A file in drivers/.
  std::string_view driver;
  /// Tried in turn until one works. If none does, the errors of the last are shown.
  std::vector<std::string> builds{};
  std::string run;
  /// The Debian package with the programs that these commands start.
  std::string_view package;
  /// With `builds`: what must change in a file before it compiles.
  std::string (*adapt)(const std::string&) = nullptr;

  [[nodiscard]] std::string file_name() const { return "solution." + std::string(tags.front()); }
};

std::span<const Language> languages();
/// Null if there is none.
const Language* language_tagged(std::string_view tag);
const Language* language_guessed(std::string_view code);

std::string_view driver_text(const Language& language);

}  // namespace chessboard::cli
