#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {

/// The function under test.
struct Entry {
  /// As the file spells it.
  std::string name;
  /// It is `minSwaps`, which takes two boards.
  bool pairs = false;
  /// The namespaces and classes around it, as in "puzzles::Solution", or Go's receiver.
  std::string scope{};
  bool is_method = false;
  /// The text between its parentheses.
  std::string parameters{};
  std::size_t line = 1;
  /// Its braces hold no `return`, and no macro can hide one.
  bool lacks_return = false;
};

std::optional<Entry> find_entry(std::string_view text, Comments comments);

/// Whether the code defines something of this name, and does not just use it.
bool defines(Tokens tokens, std::string_view name);

/// Whether either function's name is anywhere in the text, be it in a comment.
bool names_entry(std::string_view text);

}  // namespace chessboard::cli
