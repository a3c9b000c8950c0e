#include "audit/source/source.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "audit/source/beside.hpp"
#include "audit/source/code_file.hpp"
#include "audit/source/headers.hpp"
#include "audit/source/write_up.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

bool is_among_files(const std::string& path, const std::vector<std::string>& files) {
  std::error_code error;
  return std::ranges::any_of(
      files, [&](const std::string& one) { return fs::equivalent(one, path, error); });
}

/// Whether a file beside the solution does the whole of the solution's job.
bool is_rival(const std::string& path, const SolutionFile& source,
              const std::vector<std::string>& audited) {
  const std::string text = read_code(path);
  const std::vector<std::string_view> tokens = tokens_of(text, source.language->comments);
  const std::optional<Entry> theirs = find_entry(text, source.language->comments);
  const std::optional<Entry> ours = find_entry(source.text, source.language->comments);
  const bool solves = theirs && (!ours || ours->pairs == theirs->pairs) &&
                      defines(tokens, theirs->name) &&
                      (has_run(tokens, {"return"}) || !extension_of(path).starts_with('h'));
  const bool is_program = source.whole && reads_input(text) &&
                          (contains(text, "print") || contains(text, "cout") ||
                           contains(text, "stdout") || contains(text, "console."));
  // A program may keep its function in a module, and a function may stand in a header.
  const bool may_be_part = source.whole || extension_of(path).starts_with('h');
  return is_program || (solves && (!may_be_part || is_among_files(path, audited)));
}

void find_modules(SolutionFile& source, const std::string& own_path,
                  const std::vector<std::string>& audited) {
  if (source.language == nullptr || source.language->modules.empty()) {
    return;
  }
  source.modules = files_named(source.text, source.folder, [&](const std::string& path) {
    if (std::ranges::count(source.language->modules, extension_of(path)) == 0 ||
        is_among_files(path, {own_path})) {
      return false;
    }
    try {
      if (is_rival(path, source, audited)) {
        source.withheld.push_back(path);
        return false;
      }
      return true;
    } catch (const BuildError&) {
      return false;  // It is no source code.
    }
  });
}

/// A method's class may be declared in a header, and so may the whole solution.
std::optional<Entry> entry_of(const SolutionFile& source) {
  const std::optional<Entry> own = find_entry(source.text, source.language->comments);
  std::string all;
  for (const std::string& header : headers_beside(source.text, source.folder)) {
    all += may_read(source, header) ? read_code(header) + "\n" : "";
  }
  std::optional<Entry> entry =
      all.empty() ? own : find_entry(all + source.text, source.language->comments);
  if (entry) {
    entry->line = own ? own->line : 1;
  }
  return entry;
}

std::string why_no_entry(const SolutionFile& source) {
  std::string reason = "it has no function called movesToChessboard or minSwaps";
  const std::vector<std::string_view> tokens = tokens_of(source.text, source.language->comments);
  const auto near = std::ranges::find_if(tokens, names_entry);
  const std::vector<std::string_view> lines = lines_of(source.text);
  const auto line = std::ranges::find_if(lines, names_entry);
  if (near != tokens.end()) {
    reason += fmt::format(", only {} at line {}", *near, line_of(*near, source.text));
  } else if (line != lines.end()) {
    reason += fmt::format(": at line {} the name stands inside a comment or a string",
                          line - lines.begin() + 1);
  }
  return reason +
         (reads_input(source.text) ? ". For a whole program that reads standard input, add --stdin"
                                   : "") +
         about_withheld(source, source.text);
}

std::string unknown_language() {
  std::string names;
  for (const Language& known : languages()) {
    names += (names.empty() ? "" : ", ") + std::string(known.name);
  }
  return "it holds no solution in a known language (" + names + "); any other goes through --exec";
}

}  // namespace

std::string extension_of(const std::string& path) {
  const std::string extension = fs::path(path).extension();
  return folded(extension.empty() ? "" : extension.substr(1));
}

bool is_folder(const std::string& path) {
  std::error_code error;
  return path != "-" && fs::is_directory(path, error);
}

bool may_read(const SolutionFile& source, const std::string& path) {
  return is_among_files(path, source.modules);
}

std::string about_withheld(const SolutionFile& source, std::string_view text) {
  std::string lines;
  for (const fs::path path : source.withheld) {
    const std::string stem = path.stem();
    const std::array namings{path.filename().string(), "'" + stem + "'", "./" + stem,
                             "import " + stem, "from " + stem};
    if (std::ranges::any_of(namings,
                            [&](const std::string& naming) { return contains(text, naming); })) {
      lines += fmt::format("\n{} is another submission, so this one cannot see it.",
                           path.filename().string());
    }
  }
  return lines;
}

std::vector<SolutionFile> read_solutions(const std::string& path, bool whole,
                                         const std::vector<std::string>& audited) {
  if (is_folder(path)) {
    throw BuildError(access(path.c_str(), R_OK | X_OK) == 0 ? "no solution was found in this folder"
                                                            : "cannot read this folder");
  }
  const std::string extension = extension_of(path);
  SolutionFile file{
      .language = language_tagged(extension), .text = read_code(path), .whole = whole};
  std::error_code error;
  file.folder = path == "-" ? "" : fs::canonical(fs::absolute(path).parent_path(), error).string();
  WriteUp write_up = split_fences(file.text);
  const bool may_be_bare_code =
      write_up.blocks.empty() && is_among(extension, {"", "txt", "text", "md"});
  if (is_among(extension, {"md", "markdown", "mdx", "rst", "html"})) {
    add_unfenced_blocks(write_up);
  }
  // In a source file, a fence may be no more than an example in a comment.
  const bool is_source =
      file.language != nullptr &&
      (whole ? reads_input(write_up.outside)
             : find_entry(write_up.outside, file.language->comments).has_value());
  if (auto blocks = solutions_in(write_up, file); !is_source && !blocks.empty()) {
    for (SolutionFile& block : blocks) {
      find_modules(block, path, audited);
    }
    return blocks;
  }
  if (may_be_bare_code) {
    file.language = language_guessed(file.text);
  }
  if (file.language == nullptr) {
    throw BuildError(unknown_language());
  }
  find_modules(file, path, audited);
  const std::optional<Entry> entry = entry_of(file);
  if (!entry && !whole) {
    throw BuildError(why_no_entry(file));
  }
  if (entry && whole && !reads_input(file.text) && headers_beside(file.text, file.folder).empty()) {
    throw BuildError(
        fmt::format("it reads no input. To have {} called, leave out --stdin", entry->name));
  }
  file.entry = entry.value_or(Entry{});
  return {file};
}

}  // namespace chessboard::cli
