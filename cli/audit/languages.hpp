#pragma once

// A language is a row in languages.cpp, and a driver in drivers/: a small program in that language,
// which the build embeds in the command.
//
// A driver reads boards from file descriptor 4, one a line: the number of rows, the number of
// columns, and all cells as one string of digits (for `minSwaps`, A's and then B's). On descriptor
// 3 it writes any `note TEXT` lines for the report, then `ready`, then one answer a line,
// unbuffered. `refuse TEXT` ends the audit with a build-error. `reading KEY TEXT` offers an older
// meaning of the code, which the audit may try by adding KEY to the command. When the solution
// fails, the driver says why on standard error and exits.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audit/source/entry.hpp"

namespace chessboard::cli {

struct SolutionFile;

/// Commands are words with spaces between, run without a shell. In them, {entry} is the folded name
/// of the function, {pairs} is 1 for `minSwaps` and else 0, {call} is what the language's `call`
/// gives, and {folder} is where the user's file lies.
struct Recipe {
  /// Tried in turn until one works. If none does, the errors of the last are shown. Further
  /// versions of the text get only the last.
  std::vector<std::string> builds{};
  std::string run;
};

struct Language {
  struct Tool {
    std::string_view program;
    std::string_view debian_package;
    /// As View::add_installation takes them.
    std::vector<std::string> locate{};
  };
  using Trim = std::string (*)(const std::string& text, std::string_view entry);

  std::string_view name;
  /// File extensions and Markdown tags.
  std::vector<std::string_view> tags;
  /// Words that give the language away where nothing names it.
  std::vector<std::string_view> signs;
  Comments comments = Comments::slashes;
  std::vector<Tool> tools;
  /// The extensions of the files beside it that a solution may include or import.
  std::vector<std::string_view> modules{};
  /// Files in drivers/.
  std::vector<std::string_view> drivers;
  /// For a function, and for a whole program.
  Recipe function;
  Recipe whole;
  /// Options that make the build of a function a library for the prover. With none, it cannot be
  /// proved.
  std::vector<std::string> to_prove{};
  /// Further ones, for a build that hides no fault.
  std::vector<std::string> unoptimised{};
  /// Ways to leave out the code around a function, the mildest first.
  std::vector<Trim> trims{};
  /// What must change in a file before it compiles.
  std::string (*adapt)(const std::string& text, const SolutionFile& source) = nullptr;
  std::string (*call)(const Entry& entry) = nullptr;

  [[nodiscard]] std::string file_name() const { return "solution." + std::string(tags.front()); }
};

std::span<const Language> languages();
/// Null if there is none.
const Language* language_tagged(std::string_view tag);
const Language* language_guessed(std::string_view code);
/// Whether a Markdown tag names a programming language that the audit cannot run.
bool is_other_language(std::string_view tag);

std::string_view driver_text(std::string_view name);

}  // namespace chessboard::cli
