#pragma once

// Runs the command's own code with files and flags. It stays in this process, since starting one
// would take ten times as long as the command does.

#include <string>
#include <string_view>
#include <vector>

#include "exit.hpp"
#include "properties/core/puzzle.hpp"

namespace chessboard::command_laws {

using cli::Exit;
using properties::Puzzle;
using Words = std::vector<std::string>;

struct Reply {
  Exit exit;
  /// Standard output and standard error.
  std::string text;
};

Reply invoke(const Words& words);
/// Writes a temporary file, and returns its path.
std::string saved(std::string_view name, std::string_view text);
std::string saved(std::string_view name, const Board& board);
/// Those for its rules, but for --to.
Words flags_for(const Puzzle& puzzle);

/// `chessboard solve` on the puzzle, and `chessboard check` on its board and target.
Reply solve_command(const Puzzle& puzzle, Words more);
Reply check_command(const Puzzle& puzzle, std::string_view certificate, Words more);

}  // namespace chessboard::command_laws
