#include <chessboard/rules.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "limits.hpp"

namespace chessboard {
namespace {

std::string size_of(const Board& board) {
  return std::to_string(board.rows()) + " x " + std::to_string(board.columns());
}

void validate_axis(const Board& board, Axis axis, const std::vector<std::size_t>& pins,
                   const Pairs& pairs) {
  const char* const line = axis == Axis::rows ? "row " : "column ";
  const auto outside = [&] {
    return " is outside the " + size_of(board) + " board (indices start at 0)";
  };
  for (const std::size_t pin : pins) {
    if (pin >= board.lines(axis)) {
      throw std::invalid_argument(std::string("pinned ") + line + std::to_string(pin) + outside());
    }
  }
  if (!pairs) {
    return;
  }
  require_graph_fits(board.lines(axis), axis == Axis::rows ? "rows" : "columns", "listed pairs");
  for (const auto [a, b] : *pairs) {
    if (a == b || std::max(a, b) >= board.lines(axis)) {
      throw std::invalid_argument(line + ("pair " + std::to_string(a)) + "-" + std::to_string(b) +
                                  (a == b ? " joins a place to itself" : outside()));
    }
  }
}

void refuse_if(bool refused, const char* reason) {
  if (refused) {
    throw std::invalid_argument(reason);
  }
}

}  // namespace

void refuse_conflicts(const Rules& rules, bool for_nearest) {
  const bool cells = rules.moves == Moves::cells;
  refuse_if(cells && for_nearest,
            "the nearest chessboard is sought with line swaps, not cell swaps");
  refuse_if(cells && (rules.row_pairs || rules.column_pairs),
            "pairs name whole lines, so they do not apply to cell swaps");
  refuse_if(cells && !(rules.pinned_rows.empty() && rules.pinned_columns.empty()),
            "pins hold whole lines, so they do not apply to cell swaps");
  refuse_if(rules.target && rules.moves == Moves::lines,
            "a target needs cell swaps: with line swaps the question contains graph isomorphism");
  refuse_if(rules.target && !cells, "a target needs cell swaps: it is not offered for one axis");
}

void validate(const Board& board, const Rules& rules) {
  const auto& [moves, adjacent, pinned_rows, pinned_columns, target, row_pairs, column_pairs] =
      rules;
  refuse_if(board.rows() == 0, "the board has no cells: it was moved from");
  if (adjacent && moves == Moves::cells) {
    require_graph_fits(board.rows() * board.columns(), "cells", "swaps of adjacent cells");
  }
  if (pinned_rows.empty() && pinned_columns.empty() && !row_pairs && !column_pairs && !target) {
    return;  // Only to save time.
  }
  refuse_conflicts(rules, false);
  validate_axis(board, Axis::rows, pinned_rows, row_pairs);
  validate_axis(board, Axis::columns, pinned_columns, column_pairs);
  if (target && (target->rows() != board.rows() || target->columns() != board.columns())) {
    throw std::invalid_argument("the board is " + size_of(board) + " but the target is " +
                                size_of(*target));
  }
}

}  // namespace chessboard
