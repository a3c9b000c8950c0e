#include "audit/testing/plan.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "generate/test_set.hpp"
#include "properties/generators/boards.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::cli {
namespace {

using properties::Puzzle;
using properties::Shape;

using Batch = Plan::Batch;
using Flips = std::vector<std::vector<Cell>>;

constexpr std::size_t later_rounds = 10;
/// In each of those: how many boards of each class at each size, and how many pairs at each shape.
constexpr std::size_t draws_per_class = 10;
constexpr std::size_t draws_per_shape = 4;
constexpr std::size_t whole_test_count = 200;

std::size_t area(Shape shape) { return shape.rows * shape.columns; }

void append(Batch& all, Batch more) { std::ranges::move(more, std::back_inserter(all)); }

/// Every `step`-th of all the puzzles of a shape.
Batch all_puzzles(Shape shape, bool pairs, std::size_t first = 0, std::size_t step = 1) {
  Batch puzzles;
  for (std::uint64_t code = first; code >> ((pairs ? 2 : 1) * area(shape)) == 0; code += step) {
    puzzles.push_back({properties::board_from_code(shape, code)});
    Puzzle& puzzle = puzzles.back();
    if (pairs) {
      puzzle.rules = {.moves = Moves::cells,
                      .target = properties::board_from_code(shape, code >> area(shape))};
    }
  }
  return puzzles;
}

std::vector<Board::Word> words_of(const Puzzle& puzzle) {
  std::vector<Board::Word> words(puzzle.board.words().begin(), puzzle.board.words().end());
  if (puzzle.rules.target) {
    std::ranges::copy(puzzle.rules.target->words(), std::back_inserter(words));
  }
  return words;
}

std::vector<Puzzle> without_repeats(std::vector<Puzzle> puzzles) {
  std::set<std::vector<Board::Word>> seen;
  std::erase_if(puzzles, [&](const Puzzle& one) { return !seen.insert(words_of(one)).second; });
  return puzzles;
}

/// Pairs that random draws seldom give: as far apart as can be, at any distance, and with the
/// least and the most difference in their numbers of ones. The first is the farthest.
std::vector<Puzzle> extreme_pairs(properties::Choices& choices, Shape shape) {
  const std::size_t cells = area(shape);
  const std::size_t half = cells / 2;
  std::vector<std::size_t> rank(cells);
  std::iota(rank.begin(), rank.end(), std::size_t{0});
  std::vector<Puzzle> pairs;
  // One board has its ones at the first ranks, and the other at the last.
  const auto add = [&](std::size_t first, std::size_t last) {
    const auto board = [&](std::size_t from, std::size_t to) {
      return properties::board_of(shape, [&](std::size_t row, std::size_t column) {
        const std::size_t place = rank[(row * shape.columns) + column];
        return place >= from && place < to;
      });
    };
    pairs.push_back(
        {board(0, first), {.moves = Moves::cells, .target = board(cells - last, cells)}});
  };
  add(half, half);
  add(1, 1);
  add(0, 0);
  add(cells, cells);
  add(0, cells);
  add(cells, 0);
  choices.shuffle(rank);
  add(cells - half, cells - half);
  add(half, half + 1);
  add(half + 1, half);
  for (int draw = 0; draw < 3; ++draw) {
    const std::size_t ones = choices.between(0, cells);
    add(ones, ones);
  }
  return pairs;
}

Batch drawn(properties::Choices& choices, Shape shape, bool pairs, std::size_t draws) {
  Batch puzzles;
  for (std::size_t draw = 0; draw < draws; ++draw) {
    if (pairs) {
      puzzles.push_back(
          properties::any_puzzle(choices, properties::Family::cells_to_target, shape));
      continue;
    }
    for (const properties::BoardClass& kind : properties::board_classes()) {
      puzzles.push_back({either_way_round(choices, kind.make(choices, shape, {}))});
    }
  }
  return without_repeats(std::move(puzzles));
}

Flips each_cell(std::size_t side) {
  Flips flips;
  for (std::size_t cell = 0; cell < side * side; ++cell) {
    flips.push_back({{cell / side, cell % side}});
  }
  return flips;
}

/// Two cells of one row, and two of one column: at each two places, or else at each distance.
/// They keep off the first line where they can, since a flip there would spoil its balance.
Flips pairs_in_a_line(properties::Choices& choices, std::size_t side, bool at_each_place) {
  Flips flips;
  for (std::size_t distance = 1; distance < side; ++distance) {
    const std::size_t last = side - 1 - distance;
    const std::size_t chosen = choices.between(std::min<std::size_t>(1, last), last);
    for (std::size_t place = 0; place <= last; ++place) {
      if (at_each_place || place == chosen) {
        const std::size_t line = choices.between(1, side - 1);
        flips.push_back({{line, place}, {line, place + distance}});
        flips.push_back({{place, line}, {place + distance, line}});
      }
    }
  }
  return flips;
}

/// Every `step`-th of the flips, each made on a solvable board of its own, or on a target's twin.
Batch flipped(properties::Choices& choices, Shape shape, bool pairs, const Flips& flips,
              std::size_t first = 0, std::size_t step = 1) {
  Batch puzzles;
  for (std::size_t index = first; index < flips.size(); index += step) {
    puzzles.push_back({properties::solvable_board(choices, shape)});
    Puzzle& puzzle = puzzles.back();
    if (pairs) {
      puzzle.rules = {.moves = Moves::cells, .target = puzzle.board};
    }
    for (const Cell cell : flips[index]) {
      puzzle.board.flip(cell.row, cell.column);
    }
  }
  return puzzles;
}

properties::SeededChoices choices_for(const Plan& plan, Shape shape, std::size_t round) {
  return properties::SeededChoices(plan.seed ^ (round << 40U) ^ (shape.rows << 48U) ^
                                   (shape.columns << 56U));
}

/// So few that the least sample has them all.
bool is_tiny(const Plan& plan, Shape shape) {
  return area(shape) <= (plan.pairs ? 3 : 9) && plan.exhausts(shape);
}

Batch first_look(const Plan& plan, Shape shape) {
  properties::SeededChoices choices = choices_for(plan, shape, 0);
  if (is_tiny(plan, shape)) {
    return all_puzzles(shape, plan.pairs);
  }
  if (!plan.whole) {
    Batch puzzles = drawn(choices, shape, plan.pairs, 1);
    append(puzzles, plan.pairs ? Batch{extreme_pairs(choices, shape).front()} : Batch{});
    return puzzles;
  }
  static std::map<std::uint64_t, std::vector<Board>> test_sets;  // Each takes thousands of draws.
  std::vector<Board>& set = test_sets[plan.seed];
  if (set.empty()) {
    set = test_set(whole_test_count, plan.seed);
  }
  Batch puzzles = drawn(choices, shape, false, shape.rows <= 5 ? 6 : 0);
  for (const Board& board : set) {
    if (board.rows() == shape.rows) {
      puzzles.push_back({board});
    }
  }
  return without_repeats(std::move(puzzles));
}

Batch least_sample(const Plan& plan) {
  Batch puzzles;
  const std::vector<Shape> shapes = plan.shapes();
  for (const Shape shape : shapes) {
    append(puzzles, first_look(plan, shape));
  }
  properties::SeededChoices choices(plan.seed);
  for (auto shape = shapes.rbegin(); !plan.whole && shape != shapes.rend(); ++shape) {
    append(puzzles, drawn(choices, *shape, plan.pairs, 1));
  }
  for (const std::size_t side : {max_test_side - 1, max_test_side}) {
    const Shape shape{side, side};
    const bool in_full = !plan.whole && !plan.pairs;
    append(puzzles, flipped(choices, shape, plan.pairs, pairs_in_a_line(choices, side, in_full)));
    // Short of each cell, the diagonal has one in each line.
    const std::size_t step = in_full || side == max_test_side ? 1 : side + 1;
    append(puzzles, flipped(choices, shape, plan.pairs, each_cell(side), 0, step));
  }
  return puzzles;
}

}  // namespace

properties::Range Plan::range() const {
  return {.min_side = pairs ? 1U : 2U, .max_side = max_test_side, .square = !pairs};
}

std::vector<Shape> Plan::shapes() const {
  std::vector<Shape> found;
  for (std::size_t rows = 1; rows <= range().max_side; ++rows) {
    for (std::size_t columns = 1; columns <= range().max_side; ++columns) {
      if (properties::fits(range(), {rows, columns})) {
        found.push_back({rows, columns});
      }
    }
  }
  std::ranges::sort(found, {}, [](Shape shape) { return std::pair(area(shape), shape.rows); });
  return found;
}

bool Plan::exhausts(Shape shape) const { return area(shape) <= (pairs || whole ? 6 : 16); }

std::size_t Plan::rounds() const { return whole ? 1 : 1 + later_rounds; }

Batch Plan::round(std::size_t number) const {
  if (number == 0) {
    return least_sample(*this);
  }
  Batch puzzles;
  for (const Shape shape : shapes()) {
    properties::SeededChoices choices = choices_for(*this, shape, number);
    if (exhausts(shape)) {
      append(puzzles,
             is_tiny(*this, shape) ? Batch{} : all_puzzles(shape, pairs, number - 1, later_rounds));
      continue;
    }
    append(puzzles, drawn(choices, shape, pairs, pairs ? draws_per_shape : draws_per_class));
    if (pairs) {
      append(puzzles, number == 1 ? extreme_pairs(choices, shape) : Batch{});
    } else if (shape.rows < max_test_side - 1) {
      for (const Flips& flips :
           {each_cell(shape.rows), pairs_in_a_line(choices, shape.rows, true)}) {
        append(puzzles, flipped(choices, shape, false, flips, number - 1, later_rounds));
      }
    }
  }
  return puzzles;
}

Batch Plan::survey(Shape shape) const {
  if (whole) {
    return first_look(*this, shape);
  }
  properties::SeededChoices choices = choices_for(*this, shape, rounds());
  Batch puzzles = drawn(choices, shape, pairs, 8);
  append(puzzles,
         pairs ? extreme_pairs(choices, shape)
               : flipped(choices, shape, false, pairs_in_a_line(choices, shape.rows, false)));
  return puzzles;
}

}  // namespace chessboard::cli
