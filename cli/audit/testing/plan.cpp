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

std::size_t area(Shape shape) { return shape.rows * shape.columns; }

std::vector<Puzzle> all_puzzles(Shape shape, bool pairs) {
  std::vector<Puzzle> puzzles;
  for (std::uint64_t code = 0; code >> ((pairs ? 2 : 1) * area(shape)) == 0; ++code) {
    Puzzle& puzzle = puzzles.emplace_back(Puzzle{properties::board_from_code(shape, code)});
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

/// Kept, since it is asked for at every side and takes thousands of draws.
const std::vector<Board>& kept_test_set(std::size_t count, std::uint64_t seed) {
  static std::map<std::pair<std::size_t, std::uint64_t>, std::vector<Board>> sets;
  std::vector<Board>& set = sets[{count, seed}];
  if (set.empty()) {
    set = test_set(count, seed);
  }
  return set;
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

std::vector<Puzzle> Plan::puzzles(Shape shape, bool thin) const {
  if (exhausts(shape) && !thin) {
    return all_puzzles(shape, pairs);
  }
  if (whole) {
    std::vector<Puzzle> chosen = sample(shape, shape.rows <= 5 && !thin ? 6 : 0);
    for (const Board& board : kept_test_set(thin ? default_test_count : whole_test_count, seed)) {
      if (board.rows() == shape.rows) {
        chosen.push_back({board});
      }
    }
    return without_repeats(std::move(chosen));
  }
  if (!thin) {
    return sample(shape, pairs ? draws_per_shape : draws_per_class);
  }
  std::vector<Puzzle> few = sample(shape, 1);
  few.erase(pairs && few.size() > 2 ? few.begin() + 2 : few.end(), few.end());
  return few;
}

std::vector<Puzzle> Plan::way_back() const {
  std::vector<Puzzle> all;
  for (const Shape shape : shapes()) {
    std::ranges::move(puzzles(shape, true), std::back_inserter(all));
  }
  std::ranges::reverse(all);
  return all;
}

std::vector<Puzzle> Plan::sample(Shape shape, std::size_t draws) const {
  properties::SeededChoices choices(seed ^ (shape.rows << 48U) ^ (shape.columns << 56U));
  std::vector<Puzzle> drawn;
  for (std::size_t draw = 0; draw < draws; ++draw) {
    if (pairs) {
      drawn.push_back(properties::any_puzzle(choices, properties::Family::cells_to_target, shape));
      continue;
    }
    for (const properties::BoardClass& kind : properties::board_classes()) {
      // Some classes treat rows and columns differently, and so do some faults.
      const Board board = kind.make(choices, shape, {});
      drawn.push_back({choices.coin() ? properties::transposed(board) : board});
    }
  }
  if (pairs) {
    std::ranges::move(extreme_pairs(choices, shape), std::back_inserter(drawn));
  }
  return without_repeats(std::move(drawn));
}

}  // namespace chessboard::cli
