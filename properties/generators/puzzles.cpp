#include "properties/generators/puzzles.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "properties/generators/boards.hpp"
#include "properties/generators/shapes.hpp"

namespace chessboard::properties {
namespace {

/// Mostly a few pins, sometimes many; in any order, and sometimes one twice.
std::vector<std::size_t> any_pins(Choices& choices, std::size_t lines) {
  const std::size_t most = choices.one_in(6) ? choices.log_uniform(1, lines) + 2 : 2;
  std::vector<std::size_t> pins(choices.between(0, most));
  std::ranges::generate(pins, [&] { return any_place(choices, lines); });
  return pins;
}

/// Exchanges cells of a stretch, counted row by row, with the cell that `partner` names for each.
template <class Partner>
void exchange(Board& board, Stretch cells, Partner partner) {
  const std::size_t width = board.columns();
  for (std::size_t cell = cells.first; cell <= cells.last; ++cell) {
    const std::size_t other = partner(cell);
    board.apply(CellSwap{{cell / width, cell % width}, {other / width, other % width}});
  }
}

/// Shuffled, and sometimes with another count of ones: mostly by one, or by a whole stretch.
Board disturbed(Choices& choices, Board board) {
  board = shuffled_cells(choices, std::move(board));
  if (choices.one_in(20)) {
    const Stretch rows = any_stretch(choices, board.rows());
    flip_block(board, rows, any_stretch(choices, board.columns()));
  } else if (choices.one_in(6)) {
    const Cell cell = any_cell(choices, shape_of(board));
    board.flip(cell.row, cell.column);
  }
  return board;
}

Puzzle puzzle_with_odds(Choices& choices, Family family, const Range& range,
                        std::size_t long_odds) {
  const Shape shape = any_shape(choices, quick_range(family, range), long_odds);
  return any_puzzle(choices, family, shape);
}

}  // namespace

Range quick_range(Family family, Range range) {
  range.max_side = std::max(range.min_side, std::min(range.max_side, entry_of(family).quick_side));
  return range;
}

Rules any_axes_and_pins(Choices& choices, Shape shape) {
  Rules rules;
  rules.moves = choices.pick(std::array{Moves::lines, Moves::lines, Moves::rows, Moves::columns});
  if (choices.coin()) {
    rules.pinned_rows = any_pins(choices, shape.rows);
    rules.pinned_columns = any_pins(choices, shape.columns);
  }
  return rules;
}

Puzzle line_puzzle(Choices& choices, Shape shape, Rules rules) {
  Board board = any_board(choices, shape, rules);
  return {std::move(board), std::move(rules)};
}

// The nearest chessboard is of most interest on boards with no structure.
Puzzle nearest_puzzle(Choices& choices, Shape shape, Rules rules) {
  Board board = choices.coin() ? uniform_board(choices, shape) : any_board(choices, shape, rules);
  return {std::move(board), std::move(rules), true};
}

Puzzle cell_puzzle(Choices& choices, Shape shape, Rules rules) {
  return {disturbed(choices, any_board(choices, shape)), std::move(rules)};
}

Puzzle cell_puzzle_with_a_target(Choices& choices, Shape shape, Rules rules) {
  Board board = any_board(choices, shape);
  rules.target = choices.one_in(10) ? any_board(choices, shape) : board;
  if (choices.one_in(10)) {  // Every cell differs.
    flip_block(board, {0, shape.rows - 1}, {0, shape.columns - 1});
    return {std::move(board), std::move(rules)};
  }
  return {disturbed(choices, std::move(board)), std::move(rules)};
}

Board shuffled_cells(Choices& choices, Board board) {
  const std::size_t cells = cells_in(board);
  const std::size_t kind = choices.below(8);
  if (kind < 4) {
    for (std::size_t swaps = choices.below(4); swaps > 0; --swaps) {
      const Cell a = any_cell(choices, shape_of(board));
      board.apply(CellSwap{a, any_cell(choices, shape_of(board))});
    }
    return board;
  }
  const Stretch stretch = choices.coin() ? Stretch{0, cells - 1} : any_stretch(choices, cells);
  if (kind < 7) {
    exchange(board, stretch,
             [&](std::size_t cell) { return choices.between(stretch.first, cell); });
  } else {  // The ones move to the front.
    std::size_t front = stretch.first;
    exchange(board, stretch, [&](std::size_t cell) {
      return board.at(cell / board.columns(), cell % board.columns()) ? front++ : cell;
    });
  }
  return board;
}

Board scattered_cells(Choices& choices, Board board) {
  exchange(board, {0, cells_in(board) - 1},
           [&](std::size_t cell) { return choices.between(0, cell); });
  return board;
}

Puzzle any_puzzle(Choices& choices, Family family, Shape shape) {
  const FamilyEntry& entry = entry_of(family);
  return entry.draw_puzzle(choices, shape, entry.draw_rules(choices, shape));
}

Puzzle usual_puzzle(Choices& choices, Family family, const Range& range) {
  return puzzle_with_odds(choices, family, range, 32);
}

Puzzle sometimes_long_puzzle(Choices& choices, Family family, const Range& range) {
  return puzzle_with_odds(choices, family, range, 8);
}

Puzzle often_long_puzzle(Choices& choices, Family family, const Range& range) {
  return puzzle_with_odds(choices, family, range, 3);
}

Puzzle any_puzzle(Choices& choices, const Domain& domain) {
  const Family family = choices.pick(domain.families);
  return domain.draw(choices, family, domain.range);
}

}  // namespace chessboard::properties
