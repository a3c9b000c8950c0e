#include "properties/reference/game.hpp"

#include <algorithm>
#include <numeric>

#include "properties/reference/lines.hpp"

namespace chessboard::properties {

bool Referee::allows(const Move& move) const {
  if (const auto* swap = std::get_if<LineSwap>(&move)) {
    return !swaps_cells() && along(swap->axis).allows(swap->a, swap->b);
  }
  const auto [a, b] = std::get<CellSwap>(move);
  const auto [rows, columns] = tracks_[0].shape;
  return swaps_cells() && std::max(a.row, b.row) < rows && std::max(a.column, b.column) < columns &&
         tracks_[0].allows((a.row * columns) + a.column, (b.row * columns) + b.column);
}

std::vector<Move> Referee::allowed_swaps() const {
  std::vector<Move> swaps;
  for (const Track& track : tracks_) {
    for (const auto [a, b] : track.edges()) {
      swaps.push_back(track.swap_of(a, b));
    }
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
  const std::uint64_t differing = differences(board, chessboard_of(shape_of(board), false));
  return std::min<std::uint64_t>(differing, cells_in(board) - differing);
}

Board swapped(Board board, const Move& move) {
  board.apply(move);
  return board;
}

// Lines are only renumbered until the end, so that a long list on a long board stays cheap.
std::optional<Board> played(Board board, const Rules& rules, std::span<const Move> moves) {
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
