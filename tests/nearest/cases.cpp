#include "cases.hpp"

#include <algorithm>
#include <utility>

namespace chessboard::tests {

std::vector<std::size_t> Cases::shuffled(std::size_t count) {
  std::vector<std::size_t> order(count);
  for (std::size_t index = 0; index < count; ++index) {
    order[index] = index;
    std::swap(order[index], order[below(index + 1)]);
  }
  return order;
}

Board Cases::board(Kind kind, std::size_t rows, std::size_t columns) {
  const bool inverse = below(2) == 0;
  const auto cell = [&](std::size_t row, std::size_t column) {
    switch (kind) {
      case Kind::random:
        return below(2) == 0;
      case Kind::noisy:
        return ((row + column) % 2 == 1) != (below(12) == 0);
      case Kind::identity:
        return row == column;
      case Kind::triangle:
        return row < column;
      case Kind::alike_rows:
        return (column % 2 == 1) != (below(30) == 0);
      case Kind::solvable:
        return (row + column) % 2 == 1;
      case Kind::zeros:
        break;
    }
    return false;
  };
  const auto row_order = shuffled(rows);
  const auto column_order = shuffled(columns);
  Board made(rows, columns);
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      made.set(row, column, cell(row_order[row], column_order[column]) != inverse);
    }
  }
  return made;
}

Rules Cases::rules(const Board& board) {
  constexpr std::array moves{Moves::rows, Moves::columns, Moves::lines};
  Rules made{.moves = moves.at(std::min<std::size_t>(below(8), 2))};
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    const bool pins = below(2) == 0;
    for (std::size_t line = 0; pins && line < board.lines(axis); ++line) {
      if (below(4) == 0) {
        (axis == Axis::rows ? made.pinned_rows : made.pinned_columns).push_back(line);
      }
    }
  }
  return made;
}

void Cases::leave_free(const Board& board, Axis axis, std::size_t count, Rules& rules) {
  auto& pins = axis == Axis::rows ? rules.pinned_rows : rules.pinned_columns;
  pins = shuffled(board.lines(axis));
  pins.resize(pins.size() - count);
}

void Cases::flip_apart(Board& board, std::size_t count) {
  const auto rows = shuffled(board.rows());
  const auto columns = shuffled(board.columns());
  for (std::size_t index = 0; index < count; ++index) {
    board.flip(rows.at(index), columns.at(index));
  }
}

std::string command_for(const Board& board, const Rules& rules) {
  std::string text = "printf '";
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      text += board.at(row, column) ? '1' : '0';
    }
    text += "\\n";
  }
  text += "' | chessboard solve --nearest";
  if (rules.moves != Moves::lines) {
    text += rules.moves == Moves::rows ? " --moves rows" : " --moves columns";
  }
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    const char* before = axis == Axis::rows ? " --pin-rows " : " --pin-columns ";
    for (const std::size_t pin : rules.pins(axis)) {
      text += std::exchange(before, ",") + std::to_string(pin);
    }
  }
  return text;
}

}  // namespace chessboard::tests
