#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <chessboard/printers.hpp>
#include <chessboard/properties.hpp>

namespace chessboard::properties {

/// One question to a solver.
struct Puzzle {
  Board board;
  Rules rules{};
  bool nearest = false;
  bool operator==(const Puzzle&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle);

/// A board as `moves_to_chessboard` takes it, or anything else of that type.
using Cells = std::vector<std::vector<int>>;

/// The longest side that is generated: 2^18, and a little beyond.
inline constexpr std::size_t max_lines = (std::size_t{1} << 18U) + 1024;

struct Shape {
  std::size_t rows = 1;
  std::size_t columns = 1;
};

inline Shape shape_of(const Board& board) { return {board.rows(), board.columns()}; }
inline std::size_t cells_in(const Board& board) { return board.rows() * board.columns(); }

/// From an answer that is -1 if there is none. Throws std::range_error below that.
Count count_from(int swaps);
/// Nothing for an obstruction.
inline Count swaps_in(const Answer& answer) {
  const auto* solution = std::get_if<Solution>(&answer);
  return solution != nullptr ? solution->moves.size() : Count{};
}
bool fits(const Range& range, Shape shape);

/// The board whose cell (row, column) is `cell(row, column)`.
template <class Function>
Board board_of(Shape shape, const Function& cell) {
  Board board(shape.rows, shape.columns);
  for (std::size_t row = 0; row < shape.rows; ++row) {
    for (std::size_t column = 0; column < shape.columns; ++column) {
      board.set(row, column, cell(row, column));
    }
  }
  return board;
}

/// Changes the board, and the target if there is one.
void change_boards(Puzzle& puzzle, const auto& change) {
  puzzle.board = change(puzzle.board);
  if (puzzle.rules.target) {
    puzzle.rules.target = change(*puzzle.rules.target);
  }
}

/// The board that spells `code` in binary, low bit first, row by row. At most 64 cells.
Board board_from_code(Shape shape, std::uint64_t code);
/// From rows such as "01/10".
Board board_from_text(const std::string& text);
Board transposed(const Board& board);
/// With its rules and its target.
Puzzle transposed(Puzzle puzzle);

}  // namespace chessboard::properties
