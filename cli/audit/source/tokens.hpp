#pragma once

// Just enough reading of source code to find a function and to blank a line.

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard::cli {

using Tokens = std::span<const std::string_view>;

/// Rust has slashes too, but there an apostrophe may open no string.
enum class Comments : std::uint8_t { slashes, hash, rust };

/// The words and single signs outside comments and strings, as views into `text`.
std::vector<std::string_view> tokens_of(std::string_view text, Comments comments);

/// Without their line ends.
std::vector<std::string_view> lines_of(std::string_view text);
std::string_view trimmed(std::string_view text);
bool contains(std::string_view text, std::string_view part);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
/// In lower case and without underscores.
std::string folded(std::string_view name);

bool is_word(std::string_view token);
bool is_among(std::string_view token, std::initializer_list<std::string_view> words);
/// Empty past either end.
std::string_view token_at(Tokens tokens, std::size_t index);
bool has_run(Tokens tokens, std::initializer_list<std::string_view> run);
/// From the opening bracket that they start with to the one that closes it, or to the end.
Tokens bracketed(Tokens tokens);
bool on_one_line(std::string_view first, std::string_view last);
std::size_t line_of(std::string_view token, std::string_view text);

/// A copy of a text, whose parts can be blanked while all else keeps its place.
class Draft {
 public:
  Draft(std::string_view text, Comments comments);

  /// Those of the original, which must outlive the draft.
  [[nodiscard]] Tokens tokens() const { return tokens_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  /// `with` is no longer than the part, and spaces fill the rest.
  void overwrite(Tokens part, std::string_view with = "");

 private:
  std::string_view original_;
  std::vector<std::string_view> tokens_;
  std::string text_;
};

}  // namespace chessboard::cli
