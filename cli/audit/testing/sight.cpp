#include "audit/testing/sight.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "audit/source/beside.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

/// Apart from `$NAME` and `~` at the start of a word, nothing is expanded.
std::vector<std::string> words_of_command(std::string_view command) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (const char letter : command) {
    if (letter == quote || (quote == 0 && (letter == '"' || letter == '\''))) {
      quote = quote == 0 ? letter : '\0';
    } else if (quote == 0 && contains(" \t\n;|&<>()=:", {&letter, 1})) {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  for (std::string& word : words) {
    const std::string start = word.substr(0, word.find('/'));
    if (start == "~" || start.starts_with('$')) {
      const std::string name =
          start == "~" ? "HOME" : replaced(replaced(start.substr(1), "{", ""), "}", "");
      const char* const value = std::getenv(name.c_str());
      word.replace(0, start.size(), value == nullptr ? "" : value);
    }
  }
  std::erase(words, "");
  return words;
}

/// Of any language, or compiled. Data is none.
bool is_code(const std::string& path) {
  const std::string extension = extension_of(path);
  return language_tagged(extension) != nullptr || is_other_language(extension) ||
         is_among(extension, {"sh", "pl", "pm", "jl", "exs", "ml", "tcl", "awk", "class", "jar",
                              "so", "dll", "exe", "beam", "wasm"}) ||
         (extension.empty() && access(path.c_str(), X_OK) == 0);
}

void add_library_path(View& view) {
  const char* const folders = std::getenv("LD_LIBRARY_PATH");
  for (const std::string& folder : words_of_command(folders == nullptr ? "" : folders)) {
    if (folder.starts_with('/') && contains(folder, "/lib")) {
      view.paths.push_back(folder);
    }
  }
}

}  // namespace

View view_for(const SolutionFile& source) {
  View view{.paths = source.modules};
  add_library_path(view);
  for (const Language::Tool& tool : source.language->tools) {
    view.add_installation(std::string(tool.program), tool.locate);
  }
  if (!source.folder.empty() && source.language->tools.front().program == "node") {
    std::error_code error;
    if (const fs::path packages = source.folder + "/node_modules";
        !fs::is_symlink(packages, error)) {
      view.paths.push_back(packages);
    }
  }
  return view;
}

View view_for(const std::string& shell_command) {
  View view;
  add_library_path(view);
  // A script may start any of these.
  for (const Language& language : languages()) {
    for (const Language::Tool& tool : language.tools) {
      view.add_installation(std::string(tool.program), tool.locate);
    }
  }
  std::error_code error;
  std::set<fs::path> folders{fs::current_path(error)};
  std::set<fs::path> files;
  for (const std::string& word : words_of_command(shell_command)) {
    for (const fs::path& folder : std::set(folders)) {  // The command may have gone into one.
      const fs::path path = (folder / word / "").lexically_normal().parent_path();
      if (fs::is_regular_file(path, error)) {
        files.insert(path);
        folders.insert(path.parent_path());
      } else if (fs::is_directory(path, error)) {
        folders.insert(path);
      }
    }
    if (!contains(word, "/") ||
        (fs::is_regular_file(word, error) && access(word.c_str(), X_OK) == 0)) {
      view.add_installation(word);
    }
  }
  view.paths.insert(view.paths.end(), files.begin(), files.end());
  const auto wanted = [&](const std::string& path) {
    return is_code(path) || files.contains(path);
  };
  for (const fs::path& folder : folders) {
    std::ranges::copy(files_named(shell_command, folder, wanted), std::back_inserter(view.paths));
  }
  return view;
}

}  // namespace chessboard::cli
