#include "generate/generate.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include <chessboard/solve.hpp>

#include "properties/core/json.hpp"
#include "properties/core/text.hpp"
#include "refusals.hpp"
#include "system/files.hpp"
#include "system/interruption.hpp"
#include "system/output.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t max_count = 100'000;

std::string answer_for(const Board& board) { return properties::to_text(count_swaps(board)); }

/// Two sets in one folder would overwrite each other, or pass for one.
void prepare(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  const auto entries = error ? fs::directory_iterator() : fs::directory_iterator(folder, error);
  if (error) {
    throw std::system_error(error, folder + ": cannot use as a folder");
  }
  for (const fs::directory_entry& entry : entries) {
    refuse_if(entry.path().extension() == ".in" || entry.path().extension() == ".ans",
              folder + ": it holds .in or .ans files already; remove them or name another folder");
  }
}

/// All of the files, or none. They gather in a hidden folder, so that even a run that is killed
/// while writing leaves nothing that passes for a set.
void write_files(const std::string& folder, const std::vector<Board>& boards) {
  std::string drafts = folder + "/.chessboard-XXXXXX";
  if (::mkdtemp(drafts.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), folder + ": cannot write");
  }
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(boards.size()).size());
  std::vector<std::string> names;
  std::error_code ignored;
  const auto write = [&](const std::string& name, const std::string& content) {
    Interruption::check();
    names.push_back(name);
    write_file(drafts + name, content);
  };
  const auto undo = [&] {
    fs::remove_all(drafts, ignored);
    for (const std::string& name : names) {
      fs::remove(folder + name, ignored);
    }
  };
  try {
    for (std::size_t number = 0; const Board& board : boards) {
      const std::string stem = fmt::format("/{:0{}}", ++number, digits);
      write(stem + ".in", judge_input(board));
      write(stem + ".ans", answer_for(board) + "\n");
    }
    for (const std::string& name : names) {
      fs::rename(drafts + name, folder + name);
    }
  } catch (const std::system_error& error) {
    undo();
    throw std::system_error(error.code(), folder + ": cannot write");
  } catch (...) {
    undo();
    throw;
  }
  fs::remove(drafts, ignored);
}

}  // namespace

Exit run(const GenerateOptions& options) {
  refuse_if(options.count == 0 || options.count > max_count,
            fmt::format("--count: expected 1 to {}, found {}", max_count, options.count));
  const std::vector<Board> boards = test_set(options.count, options.seed);
  if (options.folder) {
    std::signal(SIGXFSZ, SIG_IGN);  // Then a limit on file size is an error like a full disk.
    prepare(*options.folder);
    with_clean_up([&] { write_files(*options.folder, boards); });
    return Exit::answered;
  }
  for (const Board& board : boards) {
    print(fmt::format("{{\"board\":{},\"expected\":{}}}\n", properties::to_json(board),
                      answer_for(board)));
  }
  return Exit::answered;
}

}  // namespace chessboard::cli
