#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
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

/// The board, its rules, and the `chessboard solve` command that asks the same.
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

inline const Pairs& pairs_on(const Rules& rules, Axis axis) {
  return axis == Axis::rows ? rules.row_pairs : rules.column_pairs;
}
/// Whether a place may swap with some others that move, and not with all.
inline bool has_graph(const Rules& rules) {
  return rules.adjacent || rules.row_pairs || rules.column_pairs;
}

inline bool is_nearest(Family family) {
  return family == Family::nearest || family == Family::nearest_on_a_graph;
}
/// Nothing for an obstruction.
inline Count swaps_in(const Answer& answer) {
  const auto* solution = std::get_if<Solution>(&answer);
  return solution != nullptr ? solution->moves.size() : Count{};
}
Family family_of(const Puzzle& puzzle);
std::string_view name_of(Family family);
bool fits(const Range& range, Shape shape);
bool takes(const Solver& solver, Family family);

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

/// The board that spells `code` in binary, low bit first, row by row. At most 64 cells.
Board board_from_code(Shape shape, std::uint64_t code);
/// From rows such as "01/10".
Board board_from_text(const std::string& text);
Cells cells_of(const Board& board);
Board transposed(const Board& board);
/// With its rules and its target.
Puzzle transposed(Puzzle puzzle);

}  // namespace chessboard::properties
