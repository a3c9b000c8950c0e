#include "properties/core/describe.hpp"

#include <cstddef>
#include <vector>

#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

std::string draw(const std::string& title, const Board& board) {
  std::string text =
      title + ", " + std::to_string(board.rows()) + " x " + std::to_string(board.columns()) + ":\n";
  for (std::size_t row = 0; row < board.rows(); ++row) {
    text += "    " + line_of(board, Axis::rows, row) + '\n';
  }
  return text;
}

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

std::string to_text(const Cell& cell) {
  return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.column) + ")";
}

}  // namespace

std::string to_text(const Count& count) { return count ? std::to_string(*count) : "-1"; }

std::string to_text(const Move& move) {
  if (const auto* swap = std::get_if<CellSwap>(&move)) {
    return "swapping cells " + to_text(swap->a) + " and " + to_text(swap->b);
  }
  const auto [axis, a, b] = std::get<LineSwap>(move);
  return (axis == Axis::rows ? "swapping rows " : "swapping columns ") + std::to_string(a) +
         " and " + std::to_string(b);
}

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

std::string describe(const Puzzle& puzzle) {
  return draw("board", puzzle.board) +
         (puzzle.rules.target ? draw("target", *puzzle.rules.target) : "") +
         "ask the library: echo '" + to_json(puzzle.board) + "' | chessboard solve" +
         flags_of(puzzle);
}

}  // namespace chessboard::properties
