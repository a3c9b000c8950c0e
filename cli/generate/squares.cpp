#include "generate/squares.hpp"

#include <array>
#include <utility>

#include "properties/reference/lines.hpp"

namespace chessboard::cli {
namespace {

using properties::alternating;
using properties::axis_diameter;
using properties::Line;

/// A string for the rows and one for the columns.
struct Axes {
  Line down;
  Line across;

  template <class Cell>
  [[nodiscard]] Board board(Cell cell) const {
    return properties::board_of({down.size(), down.size()}, [&](std::size_t r, std::size_t c) {
      return cell(down[r] == '1', across[c] == '1');
    });
  }
  [[nodiscard]] Board board() const {
    return board([](bool row, bool column) { return row != column; });
  }
};

/// An alternating string with `swaps` of its even places exchanged for odd ones.
Line scrambled(Dice& dice, std::size_t side, std::size_t swaps) {
  Line line = alternating(dice.coin() ? '1' : '0', side);
  for (const std::size_t first : {0U, 1U}) {
    for (std::size_t place = first, left = swaps; place < side && left > 0; place += 2) {
      if (dice.below((side - place + 1) / 2) < left) {
        line[place] = line[place] == '0' ? '1' : '0';
        --left;
      }
    }
  }
  return line;
}

Line within(Dice& dice, std::size_t side, std::size_t most_swaps) {
  const std::size_t swaps = dice.below(most_swaps + 1);
  return scrambled(dice, side, swaps);
}

Axes balanced_axes(Dice& dice, std::size_t side) {
  return {within(dice, side, axis_diameter(side)), within(dice, side, axis_diameter(side))};
}

/// `count` cells of one colour and the rest of the other, in any order.
Line mixed(Dice& dice, std::size_t side, std::size_t count) {
  Line line = Line(count, '1') + Line(side - count, '0');
  for (std::size_t size = side; size > 1; --size) {
    std::swap(line[size - 1], line[dice.below(size)]);
  }
  return dice.coin() ? properties::inverse(line) : line;
}

Board solvable(Dice& dice, std::size_t side) { return balanced_axes(dice, side).board(); }

Board farthest(Dice& dice, std::size_t side) {
  const std::size_t swaps = axis_diameter(side);
  return dice.below(4) == 3
             ? farthest_square(side)
             : Axes{scrambled(dice, side, swaps), scrambled(dice, side, swaps)}.board();
}

Board near_goal(Dice& dice, std::size_t side) {
  return Axes{within(dice, side, 1), within(dice, side, 1)}.board();
}

Board constant(Dice& dice, std::size_t side) {
  return Axes{Line(side, dice.coin() ? '1' : '0'), Line(side, '0')}.board();
}

template <bool barely>
Board unbalanced(Dice& dice, std::size_t side) {
  Axes axes = balanced_axes(dice, side);
  Line& spoilt = dice.coin() ? axes.down : axes.across;
  const std::size_t count = barely ? (side / 2) - 1 : dice.below(side / 2);
  spoilt = mixed(dice, side, count);
  return axes.board();
}

Board not_inverse(Dice& dice, std::size_t side) {
  const Axes axes = balanced_axes(dice, side);
  const bool block = dice.coin();
  return axes.board([&](bool row, bool column) { return (row && column) == block; });
}

Board two_balanced_rows(Dice& dice, std::size_t side) {
  const Line down = within(dice, side, axis_diameter(side));
  const std::array rows{mixed(dice, side, side / 2), mixed(dice, side, side / 2)};
  return properties::board_of({side, side}, [&](std::size_t r, std::size_t c) {
    return rows[down[r] == '1' ? 0 : 1][c] == '1';
  });
}

template <bool at_the_end>
Board flipped(Dice& dice, std::size_t side) {
  Board board = solvable(dice, side);
  const std::size_t edge = at_the_end ? dice.below(3) : 0;  // The last column, row, or both.
  const std::size_t row = at_the_end && edge != 0 ? side - 1 : dice.below(side);
  board.flip(row, at_the_end && edge != 1 ? side - 1 : dice.below(side));
  return board;
}

void invert_corners(Board& board, Cell a, Cell b) {
  for (const std::size_t row : {a.row, b.row}) {
    board.flip(row, a.column);
    board.flip(row, b.column);
  }
}

Board sums_kept(Dice& dice, std::size_t side) {
  Board board = solvable(dice, side);
  const auto unlike = [&](Axis axis, std::size_t line) {
    const Line heads = properties::first_cells(board, axis);
    const std::size_t start = dice.below(side);
    return (heads + heads).find_first_not_of(heads[line], start) % side;
  };
  const Cell a{dice.below(side), dice.below(side)};
  invert_corners(board, a, {unlike(Axis::rows, a.row), unlike(Axis::columns, a.column)});
  return board;
}

Board many_patterns(Dice& dice, std::size_t side) {
  Board board = solvable(dice, side);
  for (std::size_t tries = 0; tries < 16 * side; ++tries) {
    const Cell a{dice.below(side), dice.below(side)};
    const Cell b{dice.below(side), dice.below(side)};
    const bool beside = board.at(a.row, b.column);
    if (board.at(b.row, a.column) == beside && board.at(a.row, a.column) != beside &&
        board.at(b.row, b.column) != beside) {
      invert_corners(board, a, b);
    }
  }
  return board;
}

Board uniform(Dice& dice, std::size_t side) {
  return properties::board_of({side, side}, [&](std::size_t, std::size_t) { return dice.coin(); });
}

constexpr std::size_t total_weight = 26;
constexpr std::array<SquareKind, 13> kinds{{
    {"solvable", 11, solvable},
    {"farthest", 2, farthest},
    {"near-goal", 2, near_goal},
    {"constant", 1, constant},
    {"unbalanced", 1, unbalanced<false>},
    {"barely-unbalanced", 2, unbalanced<true>},
    {"not-inverse", 1, not_inverse},
    {"two-balanced-rows", 1, two_balanced_rows},
    {"flipped", 1, flipped<false>},
    {"flipped-last", 1, flipped<true>},
    {"sums-kept", 1, sums_kept},
    {"many-patterns", 1, many_patterns},
    {"uniform", 1, uniform},
}};

}  // namespace

std::span<const SquareKind> square_kinds() { return kinds; }

const SquareKind& any_kind(Dice& dice) {
  std::size_t index = 0;
  for (std::size_t ticket = dice.below(total_weight); ticket >= kinds[index].weight; ++index) {
    ticket -= kinds[index].weight;
  }
  return kinds[index];
}

Board drawn_square(Dice& dice, const SquareKind& kind, std::size_t side) {
  const Board board = kind.make(dice, side);
  return dice.coin() ? properties::transposed(board) : board;
}

Board farthest_square(std::size_t side) {
  const std::size_t spoilt = 2 * axis_diameter(side);
  const Line line = alternating('1', spoilt) + alternating('0', side - spoilt);
  return Axes{line, line}.board();
}

}  // namespace chessboard::cli
