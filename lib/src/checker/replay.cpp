#include <algorithm>
#include <numeric>
#include <optional>
#include <unordered_set>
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
    if (const Pairs& pairs = rules.pairs(axis)) {
      listed_.emplace();
      for (const auto [a, b] : *pairs) {
        listed_->insert(key_of(a, b));
      }
    }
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
    if (listed_ && !listed_->contains(key_of(low, high))) {
      return "swaps lines that are not a listed pair";
    }
    std::swap(line_[low], line_[high]);
    return std::nullopt;
  }

  std::size_t operator[](std::size_t place) const { return line_[place]; }

 private:
  [[nodiscard]] std::uint64_t key_of(std::uint64_t a, std::uint64_t b) const {
    return (std::min(a, b) * line_.size()) + std::max(a, b);
  }

  std::vector<bool> fixed_;
  bool adjacent_;
  std::vector<std::size_t> line_;
  std::optional<std::unordered_set<std::uint64_t>> listed_;
};

std::size_t apart(std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); }

Flaw play(Board& board, bool adjacent, const CellSwap& swap) {
  if (std::max(swap.a.row, swap.b.row) >= board.rows() ||
      std::max(swap.a.column, swap.b.column) >= board.columns()) {
    return "is outside the board";
  }
  if (swap.a == swap.b) {
    return "swaps a cell with itself";
  }
  if (adjacent && apart(swap.a.row, swap.b.row) + apart(swap.a.column, swap.b.column) != 1) {
    return "swaps cells that share no side";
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
      flaw = play(*copy, rules.adjacent, std::get<CellSwap>(moves[index]));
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
