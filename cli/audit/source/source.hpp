#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "audit/languages.hpp"
#include "audit/source/entry.hpp"

namespace chessboard::cli {

/// A solution's code, with every line at the number that it has in the user's file.
struct SolutionFile {
  /// Null for a block of a write-up in a language that the audit does not know.
  const Language* language = nullptr;
  std::string text;
  /// For a whole program, its name is empty unless it has such a function too.
  Entry entry{};
  /// It is a whole program, which reads a board and prints the answer.
  bool whole = false;
  /// The absolute path of the folder that the file lies in. Empty for standard input.
  std::string folder{};
  /// In a write-up, the line where its block starts. Otherwise 0.
  std::size_t fence_line = 0;
  /// The headers or modules in that folder that it may read.
  std::vector<std::string> modules{};
  /// Those that it names and may not read, since they are other submissions.
  std::vector<std::string> withheld{};
};

/// The file's one solution, or each one of a write-up. "-" is standard input. Throws BuildError.
/// `audited` are all the files of this audit.
std::vector<SolutionFile> read_solutions(const std::string& path, bool whole,
                                         const std::vector<std::string>& audited);

/// Whether the file is one of its modules.
bool may_read(const SolutionFile& source, const std::string& path);
/// A line for each withheld file that the text names.
std::string about_withheld(const SolutionFile& source, std::string_view text);

/// In lower case, without the dot.
std::string extension_of(const std::string& path);
/// "-" is standard input, whatever else has that name.
bool is_folder(const std::string& path);

}  // namespace chessboard::cli
