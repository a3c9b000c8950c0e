#include "audit/source/submissions.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include "audit/source/code_file.hpp"
#include "audit/source/headers.hpp"
#include "audit/source/write_up.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

bool is_executable_binary(const std::string& path) {
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == "\177ELF";
}

bool looks_like_code(std::string_view text) {
  return std::ranges::any_of(lines_of(text), [](std::string_view line) {
    const std::string_view code = trimmed(line);
    const bool ends_so = code.ends_with('{') || code.ends_with(");") || code.ends_with("):");
    return (contains(code, "(") && ends_so) || contains(code, "input(") ||
           (names_entry(code) && !contains(code, "`") &&
            (contains(code, "(") || contains(code, "=")));
  });
}

bool text_may_be_solution(std::string_view text) {
  const WriteUp write_up = split_fences(text);
  return looks_like_code(write_up.outside) ||
         std::ranges::any_of(write_up.blocks, [](const WriteUp::Block& block) {
           const bool is_command = is_among(block.tag, {"sh", "bash", "shell", "console"});
           return !is_command && (names_entry(block.code) || looks_like_code(block.code));
         });
}

/// Whatever is not known to be something else.
bool may_be_solution(const std::string& path) {
  const std::string extension = extension_of(path);
  if (is_among(extension, {"in",   "ans",   "out", "log",  "csv",  "tsv",    "jsonl", "pbm", "png",
                           "jpg",  "jpeg",  "gif", "svg",  "o",    "class",  "pyc",   "exe", "dll",
                           "lock", "toml",  "yml", "yaml", "xml",  "ini",    "cfg",   "mod", "sum",
                           "sln",  "cmake", "iml", "json", "xlsx", "csproj", "pdb"}) ||
      is_executable_binary(path)) {
    return false;
  }
  try {
    return !is_among(extension, {"", "txt", "md", "rst"}) || text_may_be_solution(read_code(path));
  } catch (const BuildError&) {
    return true;  // Its audit will say what is wrong.
  }
}

void gather_files(const fs::path& folder, std::set<fs::path>& visited, Submissions& found) {
  std::error_code error;
  if (!visited.insert(fs::canonical(folder, error)).second && !error) {
    found.passed_over.push_back(folder);  // A link leads back here.
    return;
  }
  std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
  if (error) {
    found.files.push_back(folder);  // Its audit will say what is wrong.
  }
  std::ranges::sort(paths, {}, [](const fs::path& path) { return path.string(); });
  for (const fs::path& path : paths) {
    const std::string name = path.filename();
    const bool is_tools = name.starts_with("._") ||
                          is_among(name, {"node_modules", "__pycache__"}) ||
                          (name.starts_with('.') && language_tagged(extension_of(name)) == nullptr);
    if (!is_tools && fs::is_directory(path, error)) {
      gather_files(path, visited, found);
    } else {
      const bool wanted = !is_tools && !fs::is_other(path, error) && may_be_solution(path);
      (wanted ? found.files : found.passed_over).push_back(path);
    }
  }
}

/// The headers that are tried as part of another file.
std::set<std::string> included_headers(const std::vector<std::string>& files) {
  std::set<std::string> headers;
  for (const std::string& file : files) {
    try {
      if (is_among(extension_of(file), {"c", "cc", "cpp", "cxx"})) {
        const auto paths = headers_beside(read_code(file), fs::absolute(file).parent_path());
        headers.insert(paths.begin(), paths.end());
      }
    } catch (const BuildError&) {
      continue;  // Its audit will say what is wrong.
    }
  }
  return headers;
}

/// A header with a function's body in it may be a solution that another file only calls.
bool only_declares(const std::string& path) {
  const std::string text = read_code(path);
  const std::vector<std::string_view> tokens = tokens_of(text, Comments::slashes);
  return !names_entry(text) || !has_run(tokens, {"return"});
}

}  // namespace

Submissions submissions_in(const std::string& folder) {
  Submissions found;
  std::set<fs::path> visited;
  gather_files(folder, visited, found);
  const std::set<std::string> headers = included_headers(found.files);
  std::erase_if(found.files, [&](const std::string& file) {
    std::error_code error;
    const bool is_part = extension_of(file).starts_with('h') &&
                         headers.contains(fs::canonical(file, error)) && only_declares(file);
    if (is_part) {
      found.passed_over.push_back(file);
    }
    return is_part;
  });
  return found;
}

}  // namespace chessboard::cli
