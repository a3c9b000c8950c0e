#include "properties/generators/boards.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include "properties/generators/shapes.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

Line any_alternating(Choices& choices, std::size_t length) {
  return alternating(choices.coin() ? '1' : '0', length);
}

/// An alternating string with `distance` of its even places exchanged for odd ones.
Line at_distance(Choices& choices, std::size_t length, std::size_t distance) {
  Line line = any_alternating(choices, length);
  for (std::size_t parity = 0; parity < 2; ++parity) {
    std::size_t left = distance;
    for (std::size_t place = parity; place < length && left > 0; place += 2) {
      if (choices.below((length - place + 1) / 2) < left) {
        line[place] = line[place] == '0' ? '1' : '0';
        --left;
      }
    }
  }
  return line;
}

/// An alternating string with a stretch, or all of it, sorted. Neighbours need most swaps here.
Line partly_sorted(Choices& choices, std::size_t length) {
  Line line = any_alternating(choices, length);
  const auto [first, last] = choices.coin() ? Stretch{0, length - 1} : any_stretch(choices, length);
  const std::size_t ones = ones_in(line.substr(first, last - first + 1));
  return line.replace(first, last - first + 1,
                      Line(ones, '1') + Line(last - first + 1 - ones, '0'));
}

/// An alternating string after a few exchanges, of two places or of two runs of them. Most of it is
/// right, and what is wrong may have to cross that, which tries code that skips what is right.
Line sparsely_spoilt(Choices& choices, std::size_t length) {
  Line line = any_alternating(choices, length);
  for (std::size_t left = choices.log_uniform(1, 6); left > 0; --left) {
    const std::size_t a = any_place(choices, length);
    const std::size_t b = choices.one_in(3) ? a ^ 1U : any_place(choices, length);
    const std::size_t run = choices.coin() ? 1 : choices.log_uniform(1, length);
    const std::size_t stride = choices.between(1, 2);
    for (std::size_t step = 0; step < run && std::max(a, b) + step < length; step += stride) {
      std::swap(line[a + step], line[b + step]);
    }
  }
  return line;
}

/// As many ones as an alternating string has, in runs of any length.
Line in_runs(Choices& choices, std::size_t length) {
  const std::size_t ones = (length + choices.below(2)) / 2;
  const std::size_t longest = choices.log_uniform(2, length);
  std::array left{length - ones, ones};
  Line line;
  for (std::size_t colour = choices.below(2); line.size() < length; colour = 1 - colour) {
    const std::size_t run = std::min(left.at(colour), choices.between(1, longest));
    line.append(run, colour == 0 ? '0' : '1');
    left.at(colour) -= run;
  }
  return line;
}

Line mixed_within_parts(Choices& choices, const std::vector<std::vector<std::size_t>>& parts,
                        std::size_t length) {
  Line line = any_alternating(choices, length);
  const std::size_t stillness = choices.between(1, 3);
  for (const auto& part : parts) {
    for (const std::size_t place : part) {
      if (choices.one_in(stillness)) {
        std::swap(line[place], line[choices.pick(part)]);
      }
    }
  }
  return line;
}

/// A balanced string. Under constraints it is mostly one that they allow to alternate.
Line balanced(Choices& choices, Shape shape, const Rules& rules, Axis axis) {
  const std::size_t length = axis == Axis::rows ? shape.rows : shape.columns;
  const Referee referee(shape, rules);
  const Track& track = referee.along(axis);
  const bool is_free = rules == Rules{};
  const bool may_move = track.pinned.empty() || std::ranges::count(track.pinned, false) > 0;
  if (track.graph() != nullptr && !choices.one_in(8)) {
    return mixed_within_parts(choices, track.parts(), length);
  }
  if (length > 16 && may_move && choices.one_in(length > max_short_side ? 2 : 4)) {
    const auto kind =
        choices.pick(std::array{partly_sorted, in_runs, sparsely_spoilt, sparsely_spoilt});
    return kind(choices, length);
  }
  if (is_free || choices.one_in(6)) {
    const std::size_t distance = length > max_short_side && choices.one_in(4)
                                     ? choices.log_uniform(1, axis_diameter(length))
                                     : choices.between(0, axis_diameter(length));
    return at_distance(choices, length, distance);
  }
  Line line = any_alternating(choices, length);
  const std::size_t stillness = choices.between(1, 4);
  std::vector<std::size_t> partners;
  for (std::size_t place = 0; place < length; ++place) {
    if (track.may_move(place)) {
      partners.push_back(place);
      if (choices.one_in(stillness)) {
        std::swap(line[place], line[choices.pick(partners)]);
      }
    } else if (!track.swaps_any_two()) {
      partners.clear();
    }
  }
  return line;
}

Line with_ones(Choices& choices, std::size_t length, std::size_t ones) {
  Line line = Line(ones, '1') + Line(length - ones, '0');
  choices.shuffle(line);
  return choices.coin() ? inverse(line) : line;
}

Board farthest(Choices& choices, Shape shape, const Rules& /*rules*/) {
  if (choices.one_in(4)) {
    return farthest_board(shape);
  }
  const Line kinds = at_distance(choices, shape.rows, axis_diameter(shape.rows));
  return product(kinds, at_distance(choices, shape.columns, axis_diameter(shape.columns)));
}

Board near_goal(Choices& choices, Shape shape, const Rules& /*rules*/) {
  const auto line = [&](std::size_t length) {
    const std::size_t distance = choices.between(0, std::min<std::size_t>(1, length / 2));
    return at_distance(choices, length, distance);
  };
  const Line kinds = line(shape.rows);
  return product(kinds, line(shape.columns));
}

Board constant(Choices& choices, Shape shape, const Rules& /*rules*/) {
  return product(Line(shape.rows, choices.coin() ? '1' : '0'), Line(shape.columns, '0'));
}

/// Two inverse patterns, with one axis balanced and the other not: by the least amount, or by any.
template <bool barely>
Board unbalanced(Choices& choices, Shape shape, const Rules& rules) {
  Line kinds = balanced(choices, shape, rules, Axis::rows);
  Line row = balanced(choices, shape, rules, Axis::columns);
  Line& spoilt = row.size() == 1 || (kinds.size() > 1 && choices.coin()) ? kinds : row;
  if (spoilt.size() > 1) {
    const std::size_t most = (spoilt.size() / 2) - 1;
    const std::size_t ones = barely ? most : choices.between(0, most);
    spoilt = with_ones(choices, spoilt.size(), ones);
  }
  return product(kinds, row);
}

/// Two kinds of row and two kinds of column, in balanced numbers, with no inverse among them.
Board not_inverse(Choices& choices, Shape shape, const Rules& rules) {
  const Line kinds = balanced(choices, shape, rules, Axis::rows);
  const Line row = balanced(choices, shape, rules, Axis::columns);
  const bool block = choices.coin();
  return board_of(shape, [&](std::size_t r, std::size_t c) {
    return (kinds[r] == '1' && row[c] == '1') == block;
  });
}

/// Two kinds of row, each balanced, that are seldom inverse.
Board two_balanced_rows(Choices& choices, Shape shape, const Rules& rules) {
  const Line kinds = balanced(choices, shape, rules, Axis::rows);
  const Line first = with_ones(choices, shape.columns, shape.columns / 2);
  const Line second = with_ones(choices, shape.columns, shape.columns / 2);
  return board_of(shape, [&](std::size_t r, std::size_t c) {
    return (kinds[r] == '1' ? first : second)[c] == '1';
  });
}

Board flipped(Choices& choices, Shape shape, const Rules& rules) {
  Board board = solvable_board(choices, shape, rules);
  const Cell cell = any_cell(choices, shape);
  board.flip(cell.row, cell.column);
  return board;
}

/// A whole stretch of flips, mostly in one line. A word of them passes a test of each word alone.
Board flipped_stretch(Choices& choices, Shape shape, const Rules& rules) {
  Board board = solvable_board(choices, shape, rules);
  Stretch rows = any_stretch(choices, shape.rows);
  Stretch columns = any_stretch(choices, shape.columns);
  if (!choices.one_in(4)) {
    Stretch& thin = choices.coin() ? rows : columns;
    thin.last = thin.first;
  }
  flip_block(board, rows, columns);
  return board;
}

/// Two flips in one line, which cancel in code that folds a line's differences with XOR. They stand
/// at any distance, and often at a power of two, which is where one word is folded onto another.
Board two_flips(Choices& choices, Shape shape, const Rules& rules) {
  Board board = solvable_board(choices, shape, rules);
  const bool in_a_row = shape.rows < 3 || (shape.columns >= 3 && choices.coin());
  const std::size_t length = in_a_row ? shape.columns : shape.rows;
  const std::size_t lines = in_a_row ? shape.rows : shape.columns;
  // They keep off the first line where they can, since a flip there would spoil its balance.
  const std::size_t line = choices.between(std::min<std::size_t>(1, lines - 1), lines - 1);
  const std::size_t any = length < 3 ? length - 1 : choices.between(1, length - 2);
  const std::size_t distance = choices.coin() ? any : std::bit_floor(any);
  const std::size_t first = choices.between(length < 3 ? 0 : 1, length - 1 - distance);
  for (const std::size_t place : {first, first + distance}) {
    board.flip(in_a_row ? line : place, in_a_row ? place : line);
  }
  return board;
}

/// A flip in the last row, the last column, or both: where a short loop never looks.
Board flipped_last(Choices& choices, Shape shape, const Rules& rules) {
  Board board = solvable_board(choices, shape, rules);
  const std::size_t where = choices.below(3);
  const std::size_t row = where == 0 ? choices.below(shape.rows) : shape.rows - 1;
  board.flip(row, where == 1 ? choices.below(shape.columns) : shape.columns - 1);
  return board;
}

/// A solvable board with the corners 01/10 of a rectangle inverted, which keeps every line's sum.
Board sums_kept(Choices& choices, Shape shape, const Rules& rules) {
  Board board = solvable_board(choices, shape, rules);
  const std::size_t top = choices.below(shape.rows);
  const std::size_t left = choices.below(shape.columns);
  const auto other_kind = [&](Axis axis, std::size_t line) {
    const Line kinds = first_cells(board, axis);
    const std::size_t start = choices.below(kinds.size());
    return (kinds + kinds).find_first_not_of(kinds[line], start) % kinds.size();
  };
  const std::size_t bottom = other_kind(Axis::rows, top);
  const std::size_t right = other_kind(Axis::columns, left);
  for (const std::size_t row : {top, bottom}) {
    board.flip(row, left);
    board.flip(row, right);
  }
  return board;
}

/// The same on many rectangles: every sum is right, and the lines have many patterns.
Board many_patterns(Choices& choices, Shape shape, const Rules& rules) {
  Board board = solvable_board(choices, shape, rules);
  for (std::size_t tries = 8 * std::min(shape.rows + shape.columns, 2 * max_short_side); tries > 0;
       --tries) {
    const Cell a{choices.below(shape.rows), choices.below(shape.columns)};
    const Cell b{choices.below(shape.rows), choices.below(shape.columns)};
    const bool corner = board.at(a.row, a.column);
    if (board.at(b.row, b.column) == corner && board.at(a.row, b.column) != corner &&
        board.at(b.row, a.column) != corner) {
      board.apply(CellSwap{a, {a.row, b.column}});
      board.apply(CellSwap{b, {b.row, a.column}});
    }
  }
  return board;
}

Board uniform(Choices& choices, Shape shape, const Rules& /*rules*/) {
  return uniform_board(choices, shape);
}

constexpr std::array classes{
    BoardClass{16, solvable_board},   BoardClass{2, farthest},
    BoardClass{2, near_goal},         BoardClass{1, constant},
    BoardClass{1, unbalanced<false>}, BoardClass{2, unbalanced<true>},
    BoardClass{1, not_inverse},       BoardClass{1, two_balanced_rows},
    BoardClass{2, flipped},           BoardClass{1, flipped_last},
    BoardClass{2, flipped_stretch},   BoardClass{1, sums_kept},
    BoardClass{1, many_patterns},     BoardClass{1, uniform},
    BoardClass{2, two_flips},
};

}  // namespace

std::span<const BoardClass> board_classes() { return classes; }

Board any_board(Choices& choices, Shape shape, const Rules& rules) {
  constexpr std::size_t total =
      std::accumulate(classes.begin(), classes.end(), std::size_t{0},
                      [](std::size_t sum, const BoardClass& kind) { return sum + kind.weight; });
  std::size_t index = 0;
  for (std::size_t ticket = choices.below(total); ticket >= classes[index].weight; ++index) {
    ticket -= classes[index].weight;
  }
  return classes[index].make(choices, shape, rules);
}

Board solvable_board(Choices& choices, Shape shape, const Rules& rules) {
  const Line kinds = balanced(choices, shape, rules, Axis::rows);
  return product(kinds, balanced(choices, shape, rules, Axis::columns));
}

Board uniform_board(Choices& choices, Shape shape) {
  return board_of(shape, [&](std::size_t, std::size_t) { return choices.coin(); });
}

void flip_block(Board& board, Stretch rows, Stretch columns) {
  for (std::size_t row = rows.first; row <= rows.last; ++row) {
    for (std::size_t column = columns.first; column <= columns.last; ++column) {
      board.flip(row, column);
    }
  }
}

Board farthest_board(Shape shape) {
  const auto line = [](std::size_t length) {
    const std::size_t spoilt = 2 * axis_diameter(length);
    return alternating('1', spoilt) + alternating('0', length - spoilt);
  };
  return product(line(shape.rows), line(shape.columns));
}

}  // namespace chessboard::properties
