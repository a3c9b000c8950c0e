#include "generate/generate.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include <chessboard/solve.hpp>

#include "properties/core/describe.hpp"
#include "refusals.hpp"
#include "system/files.hpp"
#include "system/interruption.hpp"
#include "system/output.hpp"

namespace chessboard::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t max_count = 100'000;

std::string answer_for(const Board& board) { return properties::to_text(count_swaps(board)); }

std::string judge_input(const Board& board) {
  std::string text = fmt::format("{}\n", board.rows());
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      text += board.at(row, column) ? '1' : '0';
      text += column + 1 == board.columns() ? '\n' : ' ';
    }
  }
  return text;
}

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

/// All of the files, or none.
void write_files(const std::string& folder, const std::vector<Board>& boards) {
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(boards.size()).size());
  std::vector<std::string> written;
  const auto write = [&](const std::string& path, const std::string& content) {
    Interruption::check();
    write_file(path, content);
    written.push_back(path);
  };
  try {
    for (std::size_t number = 0; const Board& board : boards) {
      const std::string stem = fmt::format("{}/{:0{}}", folder, ++number, digits);
      write(stem + ".in", judge_input(board));
      write(stem + ".ans", answer_for(board) + "\n");
    }
  } catch (...) {
    for (std::error_code ignored; const std::string& path : written) {
      fs::remove(path, ignored);
    }
    throw;
  }
}

}  // namespace

Exit run(const GenerateOptions& options) {
  refuse_if(options.count == 0 || options.count > max_count,
            fmt::format("--count: expected 1 to {}, found {}", max_count, options.count));
  const std::vector<Board> boards = test_set(options.count, options.seed);
  if (options.folder) {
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
