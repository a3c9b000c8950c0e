#include "properties/generators/neighbours.hpp"

#include <algorithm>
#include <array>

#include "properties/core/rule_table.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/generators/shapes.hpp"

namespace chessboard::properties {
namespace {

Axis either_axis(Choices& choices) { return choices.coin() ? Axis::rows : Axis::columns; }

Board& board_or_target(Choices& choices, Puzzle& puzzle) {
  return puzzle.rules.target && choices.coin() ? *puzzle.rules.target : puzzle.board;
}

void flip_a_cell(Choices& choices, Puzzle& puzzle) {
  const Cell cell = any_cell(choices, shape_of(puzzle.board));
  board_or_target(choices, puzzle).flip(cell.row, cell.column);
}

void exchange_two(Choices& choices, Puzzle& puzzle) {
  Board& board = board_or_target(choices, puzzle);
  const CellSwap cells{any_cell(choices, shape_of(board)), any_cell(choices, shape_of(board))};
  board.apply(
      choices.pick(std::array<Move, 3>{cells, LineSwap{Axis::rows, cells.a.row, cells.b.row},
                                       LineSwap{Axis::columns, cells.a.column, cells.b.column}}));
}

/// Takes an item away, adds one, or does both.
template <class Item>
void change_one(Choices& choices, std::vector<Item>& items, const Item& other) {
  const std::size_t kind = items.empty() ? 0 : choices.below(3);
  if (kind == 0) {
    items.push_back(other);
  } else if (kind == 1) {
    std::erase(items, choices.pick(items));
  } else {
    items[any_place(choices, items.size())] = other;
  }
}

void change_a_pin(Choices& choices, Puzzle& puzzle) {
  const Axis axis = either_axis(choices);
  change_one(choices, axis == Axis::rows ? puzzle.rules.pinned_rows : puzzle.rules.pinned_columns,
             any_place(choices, puzzle.board.lines(axis)));
}

void change_a_pair(Choices& choices, Puzzle& puzzle) {
  const Axis axis = either_axis(choices);
  const std::size_t lines = puzzle.board.lines(axis);
  Pairs& pairs = axis == Axis::rows ? puzzle.rules.row_pairs : puzzle.rules.column_pairs;
  if (pairs && !choices.one_in(4)) {
    change_one(choices, *pairs, {any_place(choices, lines), any_place(choices, lines)});
  } else if (!is_long(shape_of(puzzle.board))) {
    pairs = pairs && choices.coin() ? Pairs{} : any_pairs(choices, lines);
  }
}

void change_the_swaps(Choices& choices, Puzzle& puzzle) {
  Rules& rules = puzzle.rules;
  const std::size_t kind = choices.below(4);
  if (kind == 0) {
    rules = {.moves = rules.moves};
  } else if (kind == 1) {
    rules.moves = choices.pick(std::array{Moves::lines, Moves::rows, Moves::columns, Moves::cells});
  } else {
    rules.adjacent = !rules.adjacent;
  }
}

/// The same cells in rows of another length, or with a line more or less.
void change_the_shape(Choices& choices, Puzzle& puzzle) {
  const Shape old = shape_of(puzzle.board);
  const std::size_t rows = choices.between(std::max<std::size_t>(old.rows - 1, 1), old.rows + 1);
  const std::size_t columns =
      choices.between(std::max<std::size_t>(old.columns - 1, 1), old.columns + 1);
  const bool refills = choices.coin();
  const auto reshaped = [&](const Board& board) {
    return board_of(refills ? Shape{old.columns, old.rows} : Shape{rows, columns},
                    [&](std::size_t r, std::size_t c) {
                      const std::size_t cell = (r * old.rows) + c;
                      return refills ? board.at(cell / old.columns, cell % old.columns)
                                     : r < old.rows && c < old.columns && board.at(r, c);
                    });
  };
  change_boards(puzzle, reshaped);
}

bool can_be_asked(const Puzzle& puzzle) {
  const bool cells = puzzle.rules.moves == Moves::cells;
  bool fit = cells ? !puzzle.nearest : !puzzle.rules.target;
  for_each_rule_of<Pins>(puzzle.rules, [&](const auto& rule, const Pins& pins) {
    fit = fit &&
          (pins.empty() || (!cells && std::ranges::max(pins) < puzzle.board.lines(*rule.axis)));
  });
  for_each_rule_of<Pairs>(puzzle.rules, [&](const auto& rule, const Pairs& pairs) {
    const auto is_on_it = [&](LinePair pair) {
      return pair.a != pair.b && std::max(pair.a, pair.b) < puzzle.board.lines(*rule.axis);
    };
    fit = fit && (!pairs || (!cells && std::ranges::all_of(*pairs, is_on_it)));
  });
  return fit;
}

}  // namespace

std::vector<Puzzle> neighbours_of(Choices& choices, const Puzzle& puzzle, std::size_t count,
                                  const std::function<bool(const Puzzle&)>& is_wanted) {
  std::array changes{flip_a_cell,   exchange_two,     change_a_pin,
                     change_a_pair, change_the_swaps, change_the_shape};
  choices.shuffle(changes);
  std::vector<Puzzle> found;
  for (std::size_t tries = 0; found.size() < count && tries < 4 * count; ++tries) {
    Puzzle other = puzzle;
    changes.at(tries % changes.size())(choices, other);
    if (other != puzzle && can_be_asked(other) && is_wanted(other)) {
      found.push_back(std::move(other));
    }
  }
  return found;
}

}  // namespace chessboard::properties
