#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "checker/claims.hpp"

namespace chessboard::checker {
namespace {

/// Which line of the original board now stands at each place, so that a swap costs O(1).
class Order {
 public:
  Order(const Board& board, const Rules& rules, Axis axis)
      : fixed_(fixed_lines(board, rules, axis)), adjacent_(rules.adjacent), line_(fixed_.size()) {
    std::iota(line_.begin(), line_.end(), std::size_t{0});
  }

  Flaw play(const LineSwap& swap) {
    const auto [low, high] = std::minmax(swap.a, swap.b);
    if (high >= line_.size()) {
      return "is outside the board";
    }
    if (low == high) {
      return "swaps a line with itself";
    }
    if (fixed_[low] || fixed_[high]) {
      return "swaps a line that may not move";
    }
    if (adjacent_ && high - low != 1) {
      return "swaps lines that are not adjacent";
    }
    std::swap(line_[low], line_[high]);
    return std::nullopt;
  }

  std::size_t operator[](std::size_t place) const { return line_[place]; }

 private:
  std::vector<bool> fixed_;
  bool adjacent_;
  std::vector<std::size_t> line_;
};

Flaw play(Board& board, const CellSwap& swap) {
  if (std::max(swap.a.row, swap.b.row) >= board.rows() ||
      std::max(swap.a.column, swap.b.column) >= board.columns()) {
    return "is outside the board";
  }
  if (swap.a == swap.b) {
    return "swaps a cell with itself";
  }
  board.apply(swap);
  return std::nullopt;
}

}  // namespace

Replay replay(const Board& board, const Rules& rules, const std::vector<Move>& moves) {
  Order rows(board, rules, Axis::rows);
  Order columns(board, rules, Axis::columns);
  std::optional<Board> copy;  // Only cell swaps need one.
  if (rules.moves == Moves::cells) {
    copy = board;
  }
  for (std::size_t index = 0; index < moves.size(); ++index) {
    Flaw flaw = "swaps cells, and the rules swap lines";
    if (const auto* swap = std::get_if<LineSwap>(&moves[index])) {
      flaw = (swap->axis == Axis::rows ? rows : columns).play(*swap);
    } else if (copy) {
      flaw = play(*copy, std::get<CellSwap>(moves[index]));
    }
    if (flaw) {
      return {.flaw = "move " + std::to_string(index + 1) + " " + *flaw};
    }
  }
  const Board& cells = copy ? *copy : board;
  const auto wrong_cells = [&](bool corner) {
    return count_cells(board, [&](std::size_t row, std::size_t column) {
      return cells.at(rows[row], columns[column]) != goal_cell(rules, corner, row, column);
    });
  };
  return {.flaw = std::nullopt, .wrong_cells = std::min(wrong_cells(false), wrong_cells(true))};
}

}  // namespace chessboard::checker
