#include "audit/source/beside.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

#include "audit/source/tokens.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_files = 256;
constexpr std::size_t max_bytes_read = 1 << 20;

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; is_word(text.substr(end)); ++end) {
    }
    if (end != start) {
      words.push_back(text.substr(start, end - start));
    }
  }
  return words;
}

class Gathering {
 public:
  Gathering(const std::string& root, const std::function<bool(const std::string&)>& wanted)
      : root_(root), wanted_(wanted) {}

  std::vector<std::string> starting_from(std::string_view text) {
    learn(text);
    for (std::size_t known = 0; known != words_.size();) {
      known = words_.size();
      visit(root_);
    }
    return found_;
  }

 private:
  void learn(std::string_view text) {
    for (const std::string_view word : words_in(text)) {
      words_.emplace(word);
    }
  }

  [[nodiscard]] bool is_named(const fs::path& path) const {
    const std::string stem = path.stem();
    const bool opens_a_package =
        path.parent_path() != root_ && is_among(stem, {"__init__", "__main__", "index"});
    return !stem.starts_with('.') &&
           (opens_a_package || std::ranges::all_of(words_in(stem), [&](std::string_view word) {
              return words_.contains(word);
            }));
  }

  void visit(const fs::path& folder) {
    std::error_code error;
    const std::set<fs::path> paths(fs::directory_iterator(folder, error), {});
    for (const fs::path& path : paths) {
      if (!is_named(path) || found_.size() >= max_files) {
        continue;
      }
      if (fs::is_directory(fs::symlink_status(path, error))) {
        visit(path);
      } else if (seen_.insert(path).second && stays_inside(path) &&
                 wanted_(fs::canonical(path, error))) {
        found_.push_back(path);
        std::string bytes(std::min<std::size_t>(fs::file_size(path, error), max_bytes_read), '\0');
        std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
        learn(bytes);
      }
    }
  }

  [[nodiscard]] bool stays_inside(const fs::path& file) const {
    std::error_code error;
    const std::string way = "/" + fs::relative(file, root_, error).string();
    return fs::is_regular_file(file, error) && !contains(way, "/.");
  }

  fs::path root_;
  const std::function<bool(const std::string&)>& wanted_;
  std::set<std::string, std::less<>> words_;
  std::set<fs::path> seen_;
  std::vector<std::string> found_;
};

}  // namespace

std::vector<std::string> files_named(std::string_view text, const std::string& folder,
                                     const std::function<bool(const std::string& path)>& wanted) {
  return folder.empty() ? std::vector<std::string>{}
                        : Gathering(folder, wanted).starting_from(text);
}

}  // namespace chessboard::cli
