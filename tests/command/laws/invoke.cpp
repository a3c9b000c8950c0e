#include "invoke.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "command_line.hpp"
#include "properties/core/argv.hpp"
#include "properties/core/json.hpp"
#include "properties/core/text.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::command_laws {
namespace {

using properties::text_of;

struct Folder {
  std::filesystem::path path =
      std::filesystem::temp_directory_path() / text_of("chessboard-laws-", getpid());
  Folder() { std::filesystem::create_directory(path); }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
};

/// Where no file is yet. Some file systems write out a file that is emptied, which is slow.
std::string fresh_path(std::string_view name) {
  static const Folder folder;
  std::filesystem::remove(folder.path / name);
  return folder.path / name;
}

void add_list(Words& words, const std::string& flag, const std::string& items) {
  words.insert(words.end(), {flag, items.size() > 12 ? '@' + saved(flag, items) : items});
}

void add_lists(Words& words, const std::string& line, const std::vector<std::size_t>& pinned,
               const Pairs& listed) {
  std::string pins;
  for (const std::size_t pin : pinned) {
    pins += (pins.empty() ? "" : ",") + std::to_string(pin);
  }
  if (!pins.empty()) {
    add_list(words, "--pin-" + line + 's', pins);
  }
  if (listed) {
    std::string pairs;
    for (const auto [a, b] : *listed) {
      pairs += (pairs.empty() ? "" : ",") + std::to_string(a) + '-' + std::to_string(b);
    }
    add_list(words, "--" + line + "-pairs", pairs.empty() ? "none" : pairs);
  }
}

void add_target(Words& words, const Puzzle& puzzle) {
  if (puzzle.rules.target) {
    words.insert(words.end(), {"--to", saved("target", *puzzle.rules.target)});
  }
}

}  // namespace

Reply invoke(const Words& words) {
  Words all{"chessboard"};
  all.insert(all.end(), words.begin(), words.end());
  const std::string path = fresh_path("output");
  std::fflush(stdout);
  const int out = dup(STDOUT_FILENO);
  const int errors = dup(STDERR_FILENO);
  const int file = creat(path.c_str(), 0600);
  dup2(file, STDOUT_FILENO);
  dup2(file, STDERR_FILENO);
  const Exit exit =
      cli::run_command(static_cast<int>(all.size()), properties::pointers_to(all).data());
  std::fflush(stdout);
  dup2(out, STDOUT_FILENO);
  dup2(errors, STDERR_FILENO);
  for (const int descriptor : {out, errors, file}) {
    close(descriptor);
  }
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return {exit, text.str()};
}

std::string saved(std::string_view name, std::string_view text) {
  const std::string path = fresh_path(name);
  std::ofstream(path) << text;
  return path;
}

std::string saved(std::string_view name, const Board& board) {
  if (board.at(0, 0)) {
    return saved(name, properties::to_json(board));
  }
  std::string grid;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    grid += properties::line_of(board, Axis::rows, row) + '\n';
  }
  return saved(name, grid);
}

Words flags_for(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  constexpr std::array kinds{"lines", "rows", "columns", "cells"};
  Words words{"--moves", kinds.at(static_cast<std::size_t>(rules.moves))};
  words.insert(words.end(), rules.adjacent ? 1 : 0, "--adjacent");
  words.insert(words.end(), puzzle.nearest ? 1 : 0, "--nearest");
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    add_lists(words, axis == Axis::rows ? "row" : "column", rules.pins(axis), rules.pairs(axis));
  }
  return words;
}

Reply solve_command(const Puzzle& puzzle, Words more) {
  const Words flags = flags_for(puzzle);
  more.insert(more.begin(), {"solve", saved("board", puzzle.board)});
  more.insert(more.end(), flags.begin(), flags.end());
  add_target(more, puzzle);
  return invoke(more);
}

Reply check_command(const Puzzle& puzzle, std::string_view certificate, Words more) {
  more.insert(more.begin(),
              {"check", saved("board", puzzle.board), saved("certificate", certificate)});
  add_target(more, puzzle);
  return invoke(more);
}

}  // namespace chessboard::command_laws
