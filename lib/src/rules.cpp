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

void validate_pins(const Board& board, const Rules& rules, Axis axis) {
  for (const std::size_t pin : rules.pins(axis)) {
    if (rules.moves == Moves::cells) {
      throw std::invalid_argument("pins hold whole lines, so they do not apply to cell swaps");
    }
    if (pin >= board.lines(axis)) {
      throw std::invalid_argument((axis == Axis::rows ? "pinned row " : "pinned column ") +
                                  std::to_string(pin) + " is outside the " + size_of(board) +
                                  " board (indices start at 0)");
    }
  }
}

void validate_pairs(const Board& board, const Rules& rules, Axis axis) {
  const Pairs& pairs = rules.pairs(axis);
  if (!pairs) {
    return;
  }
  if (rules.moves == Moves::cells) {
    throw std::invalid_argument("pairs name whole lines, so they do not apply to cell swaps");
  }
  require_graph_fits(board.lines(axis), axis == Axis::rows ? "rows" : "columns", "listed pairs");
  for (const auto [a, b] : *pairs) {
    if (a == b || std::max(a, b) >= board.lines(axis)) {
      throw std::invalid_argument(
          (axis == Axis::rows ? "row pair " : "column pair ") + std::to_string(a) + "-" +
          std::to_string(b) +
          (a == b ? " joins a place to itself"
                  : " is outside the " + size_of(board) + " board (indices start at 0)"));
    }
  }
}

void validate_target(const Board& board, const Board& target, Moves moves) {
  if (moves == Moves::lines) {
    throw std::invalid_argument(
        "a target needs cell swaps: with line swaps the question contains graph isomorphism");
  }
  if (moves != Moves::cells) {
    throw std::invalid_argument("a target needs cell swaps: it is not offered for one axis");
  }
  if (target.rows() != board.rows() || target.columns() != board.columns()) {
    throw std::invalid_argument("the board is " + size_of(board) + " but the target is " +
                                size_of(target));
  }
}

}  // namespace

void validate(const Board& board, const Rules& rules) {
  if (board.rows() == 0) {
    throw std::invalid_argument("the board has no cells: it was moved from");
  }
  if (rules.adjacent && rules.moves == Moves::cells) {
    require_graph_fits(board.rows() * board.columns(), "cells", "swaps of adjacent cells");
  }
  if (rules.row_pairs || rules.column_pairs) {
    validate_pairs(board, rules, Axis::rows);
    validate_pairs(board, rules, Axis::columns);
  }
  if (!rules.pinned_rows.empty() || !rules.pinned_columns.empty()) {
    validate_pins(board, rules, Axis::rows);
    validate_pins(board, rules, Axis::columns);
  }
  if (rules.target) {
    validate_target(board, *rules.target, rules.moves);
  }
}

}  // namespace chessboard
