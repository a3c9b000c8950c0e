#include "properties/core/describe.hpp"

#include <cstddef>
#include <vector>

namespace chessboard::properties {
namespace {

std::string pin_flag(const std::string& flag, const std::vector<std::size_t>& pins) {
  std::string text;
  for (const std::size_t pin : pins) {
    text += (text.empty() ? flag : ",") + std::to_string(pin);
  }
  return text;
}

std::string flags_of(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  std::string flags;
  flags += rules.moves == Moves::rows ? " --moves rows" : "";
  flags += rules.moves == Moves::columns ? " --moves columns" : "";
  flags += rules.moves == Moves::cells ? " --moves cells" : "";
  flags += rules.adjacent ? " --adjacent" : "";
  flags += pin_flag(" --pin-rows ", rules.pinned_rows);
  flags += pin_flag(" --pin-columns ", rules.pinned_columns);
  flags += puzzle.nearest ? " --nearest" : "";
  flags += rules.target ? " --to <(echo '" + to_json(*rules.target) + "')" : "";
  return flags;
}

}  // namespace

std::string to_text(const Count& count) { return count ? std::to_string(*count) : "-1"; }

std::string to_json(const Board& board) {
  std::string text = "[";
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      text += column == 0 ? '[' : ',';
      text += board.at(row, column) ? '1' : '0';
    }
    text += row + 1 == board.rows() ? "]]" : "],";
  }
  return text;
}

bool is_drawn_whole(const Board& board) { return board.rows() + board.columns() <= 600; }

std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle) {
  out << puzzle.board << '\n';
  if (puzzle.rules != Rules{}) {
    out << "rules: " << puzzle.rules << '\n';
  }
  if (!is_drawn_whole(puzzle.board)) {
    return out << "(too large to print whole)";
  }
  return out << "ask the library: echo '" << to_json(puzzle.board) << "' | chessboard solve"
             << flags_of(puzzle);
}

}  // namespace chessboard::properties
