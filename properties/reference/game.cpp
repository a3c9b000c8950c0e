#include "properties/reference/game.hpp"

#include <algorithm>

#include "properties/reference/lines.hpp"

namespace chessboard::properties {

bool may_move(const Rules& rules, Axis axis, std::size_t line) {
  const Moves only = axis == Axis::rows ? Moves::rows : Moves::columns;
  const auto& pins = axis == Axis::rows ? rules.pinned_rows : rules.pinned_columns;
  return (rules.moves == Moves::lines || rules.moves == only) &&
         std::ranges::find(pins, line) == pins.end();
}

bool is_allowed(const Board& board, const Rules& rules, const Move& move) {
  if (const auto* swap = std::get_if<CellSwap>(&move)) {
    const auto inside = [&](Cell cell) {
      return cell.row < board.rows() && cell.column < board.columns();
    };
    return rules.moves == Moves::cells && inside(swap->a) && inside(swap->b) && swap->a != swap->b;
  }
  const auto [axis, a, b] = std::get<LineSwap>(move);
  return a < board.lines(axis) && b < board.lines(axis) && a != b && may_move(rules, axis, a) &&
         may_move(rules, axis, b) && (!rules.adjacent || a + 1 == b || b + 1 == a);
}

std::vector<Move> allowed_swaps(const Board& board, const Rules& rules) {
  std::vector<Move> swaps;
  const auto for_pairs = [&](std::size_t count, const auto& move_of) {
    for (std::size_t b = 0; b < count; ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        if (const Move move = move_of(a, b); is_allowed(board, rules, move)) {
          swaps.push_back(move);
        }
      }
    }
  };
  if (rules.moves == Moves::cells) {
    const std::size_t width = board.columns();
    for_pairs(cells_in(board), [&](std::size_t a, std::size_t b) {
      return CellSwap{{a / width, a % width}, {b / width, b % width}};
    });
    return swaps;
  }
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    for_pairs(board.lines(axis),
              [&](std::size_t a, std::size_t b) { return LineSwap{axis, a, b}; });
  }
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
  return std::min(differences(board, chessboard_of(shape_of(board), false)),
                  differences(board, chessboard_of(shape_of(board), true)));
}

Board swapped(Board board, const Move& move) {
  board.apply(move);
  return board;
}

std::optional<Board> played(Board board, const Rules& rules, const std::vector<Move>& moves) {
  for (const Move& move : moves) {
    if (!is_allowed(board, rules, move)) {
      return std::nullopt;
    }
    board.apply(move);
  }
  return board;
}

}  // namespace chessboard::properties
