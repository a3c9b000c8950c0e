#include "audit/testing/plan.hpp"

#include <algorithm>
#include <set>
#include <utility>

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

}  // namespace

properties::Range Plan::range() const {
  return {.min_side = pairs ? 1U : 2U, .max_side = 30, .square = !pairs};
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

bool Plan::exhausts(Shape shape) const { return area(shape) <= (pairs ? 6 : 16); }

std::vector<Puzzle> Plan::puzzles(Shape shape, bool thin) const {
  if (exhausts(shape) && !thin) {
    return all_puzzles(shape, pairs);
  }
  properties::SeededChoices choices(seed ^ (shape.rows << 48U) ^ (shape.columns << 56U));
  std::vector<Puzzle> drawn;
  std::set<std::vector<Board::Word>> seen;
  const auto add = [&](Puzzle puzzle) {
    if (seen.insert(words_of(puzzle)).second) {
      drawn.push_back(std::move(puzzle));
    }
  };
  const std::size_t draws = pairs ? draws_per_shape : draws_per_class;
  for (std::size_t draw = 0; draw < (thin ? 1 : draws); ++draw) {
    if (pairs) {
      add(properties::any_puzzle(choices, properties::Family::cells_to_target, shape));
      continue;
    }
    for (const properties::BoardClass& kind : properties::board_classes()) {
      // Some classes treat rows and columns differently, and so do some faults.
      const Board board = kind.make(choices, shape, {});
      add({choices.coin() ? properties::transposed(board) : board});
    }
  }
  return drawn;
}

}  // namespace chessboard::cli
