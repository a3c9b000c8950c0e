#include "properties/core/describe.hpp"

#include <cstddef>
#include <vector>

namespace chessboard::properties {
namespace {

template <class Item>
std::string list_flag(const std::string& flag, const std::vector<Item>& items) {
  std::string text;
  for (const Item& item : items) {
    text += words(text.empty() ? flag : ",", item);
  }
  return text;
}

std::string pairs_flag(const std::string& flag, const Pairs& pairs) {
  if (!pairs) {
    return "";
  }
  return pairs->empty() ? flag + "none" : list_flag(flag, *pairs);
}

std::string flags_of(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  std::string flags;
  flags += rules.moves == Moves::rows ? " --moves rows" : "";
  flags += rules.moves == Moves::columns ? " --moves columns" : "";
  flags += rules.moves == Moves::cells ? " --moves cells" : "";
  flags += rules.adjacent ? " --adjacent" : "";
  flags += list_flag(" --pin-rows ", rules.pinned_rows);
  flags += list_flag(" --pin-columns ", rules.pinned_columns);
  flags += pairs_flag(" --row-pairs ", rules.row_pairs);
  flags += pairs_flag(" --column-pairs ", rules.column_pairs);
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
