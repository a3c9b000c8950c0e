#include "properties/self_tests/searches.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "properties/generators/boards.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/generators/shapes.hpp"

namespace chessboard::properties {
namespace {

std::vector<std::size_t> any_order(Choices& choices, std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  choices.shuffle(order);
  return order;
}

/// Flips from one cell to a third of them, anywhere.
void add_noise(Choices& choices, Board& board) {
  for (std::size_t flips = choices.log_uniform(1, 1 + (cells_in(board) / 3)); flips > 0; --flips) {
    const std::size_t row = choices.below(board.rows());
    board.flip(row, choices.below(board.columns()));
  }
}

/// The kinds below are drawn with the rows as the axis to enumerate, and then turned at random.
Puzzle either_way(Choices& choices, Board board, Rules rules) {
  const Puzzle puzzle{std::move(board), std::move(rules), true};
  return choices.coin() ? transposed(puzzle) : puzzle;
}

/// The reference tries every string on the rows that move, and takes flows along the columns.
Puzzle enumerable_on_a_graph(Choices& choices, const Range& range, std::size_t most_lines) {
  const auto within = [&](std::size_t side) {
    return std::clamp(side, range.min_side, range.max_side);
  };
  const std::size_t kind = choices.below(100);
  Shape shape{within(choices.between(1, 11)), within(choices.between(1, 16))};
  if (kind < 2) {
    shape = {within(most_lines - 6 - choices.below(3)), within(most_lines - 6)};
  } else if (kind < 20) {
    shape = {within(choices.between(1, 8)), within(long_side(choices, 17, 130))};
  } else if (kind < 30) {
    shape = {within(long_side(choices, 8, 130)), within(long_side(choices, 1, 70))};
  }
  Rules rules = entry_of(Family::nearest_on_a_graph).draw_rules(choices, shape);
  if (kind >= 20 && kind < 30) {  // A few pairs among many rows.
    rules.row_pairs = any_pairs(choices, shape.rows);
    rules.row_pairs->resize(std::min<std::size_t>(rules.row_pairs->size(), 5));
  }
  return either_way(choices, search_board(choices, shape, rules), rules);
}

Puzzle enumerable(Choices& choices, Family family, const Range& range, std::size_t most_lines) {
  if (family == Family::nearest_on_a_graph) {
    return enumerable_on_a_graph(choices, range, most_lines);
  }
  const auto within = [&](std::size_t side) {
    return std::clamp(side, range.min_side, range.max_side);
  };
  const std::size_t kind = choices.below(100);
  Shape shape{within(choices.between(1, 14)), within(choices.between(1, 16))};
  if (kind < 6) {
    const std::size_t rows = kind == 0 ? most_lines - choices.below(4) : choices.between(15, 19);
    shape = {within(rows), within(rows + choices.below(4))};
  } else if (kind < 22) {
    const std::size_t columns = within(long_side(choices, 17, max_lines));
    const std::size_t most_rows = columns > 1024 ? 8 : 12;
    shape = {within(choices.between(1, columns > 16'384 ? 4 : most_rows)), columns};
  } else if (kind < 38) {
    const std::size_t rows = long_side(choices, 8, choices.one_in(8) ? max_lines : 300);
    shape = {within(rows), within(long_side(choices, 1, 1 + ((std::size_t{1} << 17U) / rows)))};
  } else if (kind < 41) {
    shape = {within(choices.between(120, 136)), within(choices.between(9, 20))};
  }
  Rules rules;
  if (kind < 22 || kind >= 41) {
    rules = entry_of(Family::nearest).draw_rules(choices, shape);
  } else {
    rules = kind < 38 ? with_free_rows(choices, shape.rows, choices.between(2, 9))
                      : with_one_parity_pinned(choices, shape.rows);
  }
  const Rules& chosen = kind < 22 && choices.coin() ? Rules{} : rules;
  return either_way(choices, search_board(choices, shape, chosen), chosen);
}

}  // namespace

Rules with_free_rows(Choices& choices, std::size_t rows, std::size_t free) {
  Rules rules{.pinned_rows = any_order(choices, rows)};
  rules.pinned_rows.resize(rows - std::min(rows, free));
  return rules;
}

Rules with_one_parity_pinned(Choices& choices, std::size_t rows) {
  Rules rules;
  for (std::size_t row = 2 + choices.below(2); row < rows; row += 2) {
    rules.pinned_rows.push_back(row);
  }
  return rules;
}

Board search_board(Choices& choices, Shape shape, const Rules& rules) {
  const std::size_t kind = choices.below(10);
  if (kind < 3) {
    return uniform_board(choices, shape);
  }
  if (kind < 8) {
    Board board =
        kind < 6 ? solvable_board(choices, shape, rules) : any_board(choices, shape, rules);
    if (kind != 7) {
      add_noise(choices, board);
    }
    return board;
  }
  const auto rows = any_order(choices, shape.rows);
  const auto columns = any_order(choices, shape.columns);
  const bool inverse = choices.coin();
  return board_of(shape, [&](std::size_t r, std::size_t c) {  // A diagonal, or a triangle.
    const std::size_t diagonal = columns[c] * shape.rows / shape.columns;
    return (kind == 8 ? rows[r] == diagonal : rows[r] < diagonal) != inverse;
  });
}

Puzzle enumerable_puzzle(Choices& choices, Family family, const Range& range) {
  return enumerable(choices, family, range, 26);
}

Puzzle quickly_enumerable_puzzle(Choices& choices, Family family, const Range& range) {
  return enumerable(choices, family, range, 20);
}

Puzzle planted_puzzle(Choices& choices, Family family, const Range& range) {
  const auto side = [&](std::size_t low, std::size_t high) {
    return std::clamp(long_side(choices, low, high), range.min_side, range.max_side);
  };
  const bool on_a_graph = family == Family::nearest_on_a_graph;
  const std::size_t most = on_a_graph ? 70 : 200;
  Shape shape{side(24, most), side(24, most)};
  if (!on_a_graph && choices.one_in(8)) {
    const std::size_t rows = side(5, 600);
    shape = {rows, side(rows, std::min(max_lines, (std::size_t{1} << 20U) / rows))};
  }
  const Rules rules =
      choices.coin() ? Rules{.adjacent = on_a_graph} : entry_of(family).draw_rules(choices, shape);
  Board board = solvable_board(choices, shape, rules);
  const std::size_t kind = choices.below(8);
  if (kind >= 3) {
    add_noise(choices, board);
  } else if (kind >= 1) {  // Noise that crowds in a few lines.
    const Stretch rows = any_stretch(choices, shape.rows);
    const std::size_t first = any_place(choices, shape.columns);
    flip_block(board, rows, {first, std::min(first + choices.below(3), shape.columns - 1)});
  }
  return either_way(choices, std::move(board), rules);
}

Puzzle search_puzzle(Choices& choices, Family family, const Range& range) {
  return (choices.one_in(3) ? planted_puzzle : quickly_enumerable_puzzle)(choices, family, range);
}

}  // namespace chessboard::properties
