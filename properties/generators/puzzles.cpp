#include "properties/generators/puzzles.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "properties/generators/boards.hpp"

namespace chessboard::properties {
namespace {

std::size_t any_side(Choices& choices, const Range& range) {
  constexpr std::array<std::size_t, 9> edges{1, 29, 30, 31, 32, 33, 63, 64, 65};
  const std::size_t kind = choices.below(8);
  if (kind == 5 || kind == 6) {
    const std::size_t side = choices.pick(edges);
    if (range.min_side <= side && side <= range.max_side) {
      return side;
    }
  }
  const std::size_t most = kind < 5 ? std::min(range.max_side, range.min_side + 7) : range.max_side;
  return choices.between(range.min_side, most);
}

/// Mostly a few pins, sometimes many; in any order, and sometimes one twice.
std::vector<std::size_t> any_pins(Choices& choices, std::size_t lines) {
  const std::size_t most = choices.one_in(8) ? lines : 2;
  std::vector<std::size_t> pins(choices.between(0, most));
  std::ranges::generate(pins, [&] { return choices.below(lines); });
  return pins;
}

Cell any_cell(Choices& choices, const Board& board) {
  const std::size_t row = choices.below(board.rows());
  return {row, choices.below(board.columns())};
}

}  // namespace

Shape any_shape(Choices& choices, const Range& range) {
  const std::size_t rows = any_side(choices, range);
  return {rows, range.square || choices.one_in(4) ? rows : any_side(choices, range)};
}

Rules any_rules(Choices& choices, Family family, Shape shape) {
  if (family == Family::classic) {
    return {};
  }
  if (family == Family::cells_to_target || family == Family::cells_to_chessboard) {
    return {.moves = Moves::cells};
  }
  Rules rules;
  rules.moves = choices.pick(std::array{Moves::lines, Moves::lines, Moves::rows, Moves::columns});
  if (choices.coin()) {
    rules.pinned_rows = any_pins(choices, shape.rows);
    rules.pinned_columns = any_pins(choices, shape.columns);
  }
  rules.adjacent = family == Family::constrained && (rules == Rules{} || choices.coin());
  return rules;
}

Board shuffled_cells(Choices& choices, Board board) {
  const std::size_t most = choices.coin() ? 2 * cells_in(board) : 3;
  for (std::size_t swaps = choices.between(0, most); swaps > 0; --swaps) {
    const Cell a = any_cell(choices, board);
    board.apply(CellSwap{a, any_cell(choices, board)});
  }
  return board;
}

Puzzle any_puzzle(Choices& choices, Family family, Shape shape) {
  Rules rules = any_rules(choices, family, shape);
  // The nearest chessboard is of most interest on boards with no structure.
  const bool uniform = family == Family::nearest && choices.coin();
  Board board = uniform ? uniform_board(choices, shape) : any_board(choices, shape, rules);
  if (family == Family::cells_to_target) {
    rules.target = choices.one_in(8) ? any_board(choices, shape) : board;
  }
  if (rules.moves == Moves::cells) {
    board = shuffled_cells(choices, std::move(board));
    if (choices.one_in(5)) {
      const Cell cell = any_cell(choices, board);
      board.flip(cell.row, cell.column);
    }
  }
  return {std::move(board), std::move(rules), family == Family::nearest};
}

Puzzle any_puzzle(Choices& choices, const Domain& domain) {
  const Family family = choices.pick(domain.families);
  Range range = domain.range;
  if (family == Family::nearest) {
    range.max_side = std::max(range.min_side, std::min(range.max_side, max_nearest_side));
  }
  const Shape shape = any_shape(choices, range);
  return any_puzzle(choices, family, shape);
}

}  // namespace chessboard::properties
