#include "properties/reference/game.hpp"

#include <algorithm>
#include <numeric>

#include "properties/reference/lines.hpp"

namespace chessboard::properties {

Referee::Referee(Shape shape, const Rules& rules)
    : cells_(rules.moves == Moves::cells),
      adjacent_(rules.adjacent),
      rows_(shape.rows, rules.moves == Moves::lines || rules.moves == Moves::rows),
      columns_(shape.columns, rules.moves == Moves::lines || rules.moves == Moves::columns) {
  std::ranges::for_each(rules.pinned_rows, [&](std::size_t pin) { rows_.at(pin) = false; });
  std::ranges::for_each(rules.pinned_columns, [&](std::size_t pin) { columns_.at(pin) = false; });
}

bool Referee::allows(const Move& move) const {
  if (const auto* swap = std::get_if<CellSwap>(&move)) {
    const auto inside = [&](Cell cell) {
      return cell.row < rows_.size() && cell.column < columns_.size();
    };
    return cells_ && inside(swap->a) && inside(swap->b) &&
           (swap->a.row != swap->b.row || swap->a.column != swap->b.column);
  }
  const auto [axis, a, b] = std::get<LineSwap>(move);
  return a != b && may_move(axis, a) && may_move(axis, b) &&
         (!adjacent_ || a + 1 == b || b + 1 == a);
}

std::vector<Move> Referee::allowed_swaps() const {
  std::vector<Move> swaps;
  const auto for_pairs = [&](std::size_t count, const auto& move_of) {
    for (std::size_t b = 0; b < count; ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        if (const Move move = move_of(a, b); allows(move)) {
          swaps.push_back(move);
        }
      }
    }
  };
  const std::size_t width = columns_.size();
  if (cells_) {
    for_pairs(rows_.size() * width, [&](std::size_t a, std::size_t b) {
      return CellSwap{{a / width, a % width}, {b / width, b % width}};
    });
    return swaps;
  }
  for_pairs(rows_.size(), [](std::size_t a, std::size_t b) { return LineSwap{Axis::rows, a, b}; });
  for_pairs(width, [](std::size_t a, std::size_t b) { return LineSwap{Axis::columns, a, b}; });
  return swaps;
}

std::vector<Board> goals(Shape shape, const Rules& rules) {
  if (rules.target) {
    return {*rules.target};
  }
  return {chessboard_of(shape, false), chessboard_of(shape, true)};
}

bool is_goal(const Board& board, const Rules& rules) {
  if (rules.target) {
    return board == *rules.target;
  }
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      if ((row > 0 && board.at(row - 1, column) == board.at(row, column)) ||
          (column > 0 && board.at(row, column - 1) == board.at(row, column))) {
        return false;
      }
    }
  }
  return true;
}

std::uint64_t wrong_cells(const Board& board) {
  const std::uint64_t differing = differences(board, chessboard_of(shape_of(board), false));
  return std::min<std::uint64_t>(differing, cells_in(board) - differing);
}

Board swapped(Board board, const Move& move) {
  board.apply(move);
  return board;
}

// Lines are only renumbered until the end, so that a long list on a long board stays cheap.
std::optional<Board> played(Board board, const Rules& rules, const std::vector<Move>& moves) {
  const Referee referee(shape_of(board), rules);
  std::vector<std::size_t> rows(board.rows());
  std::vector<std::size_t> columns(board.columns());
  std::iota(rows.begin(), rows.end(), 0);
  std::iota(columns.begin(), columns.end(), 0);
  for (const Move& move : moves) {
    if (!referee.allows(move)) {
      return std::nullopt;
    }
    if (const auto* swap = std::get_if<LineSwap>(&move)) {
      auto& order = swap->axis == Axis::rows ? rows : columns;
      std::swap(order[swap->a], order[swap->b]);
    } else if (const auto [a, b] = std::get<CellSwap>(move);
               board.at(a.row, a.column) != board.at(b.row, b.column)) {
      board.flip(a.row, a.column);
      board.flip(b.row, b.column);
    }
  }
  return board_of(shape_of(board),
                  [&](std::size_t r, std::size_t c) { return board.at(rows[r], columns[c]); });
}

}  // namespace chessboard::properties
