#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "audit/languages.hpp"
#include "audit/source/tokens.hpp"

namespace chessboard::cli {

/// A solution's code, with every line at the number that it has in the user's file.
struct SolutionFile {
  const Language* language = nullptr;
  std::string text;
  Entry entry;
  /// The line of the Markdown fence that it stood in, or 0.
  std::size_t fence_line = 0;
};

/// "-" is standard input. Throws BuildError.
SolutionFile read_source(const std::string& path);

/// The path itself, or for a folder its source files and Markdown solutions at any depth, in order.
std::vector<std::string> solutions_at(const std::string& path);

}  // namespace chessboard::cli
