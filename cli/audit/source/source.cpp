#include "audit/source/source.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>

#include "audit/source/unicode.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_source_bytes = 1 << 20;

std::string read_text(const std::string& path) {
  std::ifstream file;
  if (path != "-") {
    file.open(path, std::ios::binary);
  }
  std::istream& stream = path == "-" ? std::cin : file;
  std::string bytes(max_source_bytes + 1, '\0');
  if (!stream.read(bytes.data(), std::ssize(bytes)) && !stream.eof()) {
    throw BuildError(std::string("cannot read: ") + std::strerror(errno));
  }
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  if (bytes.size() > max_source_bytes) {
    throw BuildError("it is larger than 1 MiB, too large for a solution");
  }
  return decode_text(bytes);
}

std::string extension_of(const std::string& path) {
  const std::string extension = fs::path(path).extension();
  return folded(extension.empty() ? "" : extension.substr(1));
}

struct Markdown {
  struct Block {
    std::size_t fence_line = 0;
    std::string tag;
    std::string code;
  };
  std::vector<Block> blocks;
  std::string outside;
};

Markdown split_fences(std::string_view text) {
  Markdown markdown;
  bool inside = false;
  for (std::size_t number = 0; const std::string_view line : lines_of(text)) {
    ++number;
    const std::string_view start =
        line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
    if (!start.starts_with("```") && !start.starts_with("~~~")) {
      (inside ? markdown.blocks.back().code : markdown.outside).append(line).append("\n");
      continue;
    }
    inside = !inside;
    if (inside) {
      const auto info = start.substr(std::min(start.find_first_not_of("`~ "), start.size()));
      markdown.blocks.push_back(
          {number, std::string(info.substr(0, info.find_first_of(" [{"))), ""});
    }
  }
  return markdown;
}

std::optional<SolutionFile> source_in(const Language* language, const std::string& code) {
  const auto entry = language == nullptr ? std::nullopt : find_entry(code, language->comments);
  return entry ? std::optional(SolutionFile{language, code, *entry}) : std::nullopt;
}

/// The first block that holds a solution. One without a tag is in the file's language, if any.
std::optional<SolutionFile> fenced_source(const Markdown& markdown, const Language* of_file) {
  std::optional<SolutionFile> stub;  // A template or a call, which may stand above the solution.
  for (const auto& [fence_line, tag, code] : markdown.blocks) {
    const Language* const untagged = of_file != nullptr ? of_file : language_guessed(code);
    if (auto source = source_in(tag.empty() ? untagged : language_tagged(tag), code)) {
      source->text.insert(0, fence_line, '\n');
      source->fence_line = fence_line;
      if (code.find("return") != std::string::npos) {
        return source;
      }
      stub = stub ? stub : source;
    }
  }
  return stub;
}

bool is_solution(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension != "md") {
    return language_tagged(extension) != nullptr;
  }
  try {
    return fenced_source(split_fences(read_text(path)), nullptr).has_value();
  } catch (const BuildError&) {
    return true;  // Its audit will say what is wrong.
  }
}

}  // namespace

SolutionFile read_source(const std::string& path) {
  if (std::error_code error; path != "-" && fs::is_directory(path, error)) {
    throw BuildError("no solution was found in this folder");
  }
  const std::string text = read_text(path);
  const std::string extension = extension_of(path);
  const Language* language = language_tagged(extension);
  const Markdown markdown = split_fences(text);
  // In a source file, a fence may be no more than an example in a comment.
  if (!source_in(language, markdown.outside)) {
    if (const auto source = fenced_source(markdown, language)) {
      return *source;
    }
  }
  if (markdown.blocks.empty() && (extension.empty() || extension == "txt" || extension == "md")) {
    language = language_guessed(text);
  }
  if (const auto source = source_in(language, text)) {
    return *source;
  }
  if (language != nullptr) {
    throw BuildError("it has no function called movesToChessboard or minSwaps");
  }
  std::string names;
  for (const Language& known : languages()) {
    names += (names.empty() ? "" : ", ") + std::string(known.name);
  }
  throw BuildError("it holds no solution in a known language (" + names +
                   "); any other goes through --exec");
}

std::vector<std::string> solutions_at(const std::string& path) {
  std::error_code error;
  if (path == "-" || !fs::is_directory(path, error)) {
    return {path};
  }
  std::vector<fs::directory_entry> entries(fs::directory_iterator(path, error), {});
  if (error) {
    return {path};  // Its audit will say what is wrong.
  }
  std::ranges::sort(entries, {}, [](const auto& entry) { return entry.path().string(); });
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : entries) {
    if (entry.path().filename().string().starts_with('.')) {
      continue;
    }
    if (entry.is_directory(error) && !entry.is_symlink(error)) {
      std::ranges::move(solutions_at(entry.path()), std::back_inserter(files));
    } else if (entry.is_regular_file(error) && is_solution(entry.path())) {
      files.push_back(entry.path());
    }
  }
  return files;
}

}  // namespace chessboard::cli
