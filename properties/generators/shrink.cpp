#include "properties/generators/shrink.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {
namespace {

/// `count` lines from line `first` on.
struct Cut {
  std::size_t first = 0;
  std::size_t count = 0;

  [[nodiscard]] std::size_t source(std::size_t line) const {
    return line < first ? line : line + count;
  }
  void apply(std::vector<std::size_t>& pins) const {
    std::erase_if(pins, [&](std::size_t pin) { return first <= pin && pin < first + count; });
    std::ranges::for_each(pins, [&](std::size_t& pin) { pin -= pin < first ? 0 : count; });
  }
};

Puzzle without(Puzzle puzzle, Cut rows, Cut columns) {
  const auto cut = [&](const Board& board) {
    return board_of({board.rows() - rows.count, board.columns() - columns.count},
                    [&](std::size_t row, std::size_t column) {
                      return board.at(rows.source(row), columns.source(column));
                    });
  };
  puzzle.board = cut(puzzle.board);
  if (puzzle.rules.target) {
    puzzle.rules.target = cut(*puzzle.rules.target);
  }
  rows.apply(puzzle.rules.pinned_rows);
  columns.apply(puzzle.rules.pinned_columns);
  return puzzle;
}

/// Offers ever slighter simplifications to `take`, until it takes one.
bool offer_simpler(const Puzzle& puzzle, const Fails& take) {
  const auto [rows, columns] = shape_of(puzzle.board);
  // Even counts come first: lines that go in pairs leave the others their parity.
  for (const std::size_t count : {32U, 8U, 2U, 1U}) {
    for (std::size_t first = 0; first + count <= std::max(rows, columns); ++first) {
      const Cut cut{first, count};
      const bool in_rows = first + count <= rows && count < rows;
      const bool in_columns = first + count <= columns && count < columns;
      if ((in_rows && in_columns && take(without(puzzle, cut, cut))) ||
          (in_rows && take(without(puzzle, cut, {}))) ||
          (in_columns && take(without(puzzle, {}, cut)))) {
        return true;
      }
    }
  }
  for (const auto pins : {&Rules::pinned_rows, &Rules::pinned_columns}) {
    for (const std::size_t pin : puzzle.rules.*pins) {
      Puzzle looser = puzzle;
      std::erase(looser.rules.*pins, pin);
      if (take(looser)) {
        return true;
      }
    }
  }
  return false;
}

bool offer_shape(const Puzzle& like, Shape shape, const Fails& take) {
  const std::size_t cells = shape.rows * shape.columns;
  const std::size_t bits = like.rules.target ? 2 * cells : cells;
  Puzzle puzzle = resized(like, shape);
  for (std::uint64_t code = 0; bits <= 12 && code < (1U << bits); ++code) {
    puzzle.board = board_from_code(shape, code);
    if (puzzle.rules.target) {
      puzzle.rules.target = board_from_code(shape, code >> cells);
    }
    if (take(puzzle)) {
      return true;
    }
  }
  SeededChoices choices(cells);
  // Small shapes are cheap, and there the fault may need other rules than the puzzle's own.
  const std::size_t samples = std::clamp<std::size_t>(8000 / cells, 20, 1000);
  for (std::size_t sample = 0; sample < samples; ++sample) {
    if (take(any_puzzle(choices, family_of(like), shape))) {
      return true;
    }
  }
  return false;
}

std::vector<Shape> shapes_inside(Shape outer, const Range& range) {
  std::vector<Shape> shapes;
  for (std::size_t rows = 1; rows <= outer.rows; ++rows) {
    for (std::size_t columns = 1; columns <= outer.columns; ++columns) {
      if (fits(range, {rows, columns}) && rows * columns < outer.rows * outer.columns) {
        shapes.push_back({rows, columns});
      }
    }
  }
  std::ranges::sort(shapes, {},
                    [](Shape shape) { return std::pair(shape.rows * shape.columns, shape.rows); });
  return shapes;
}

}  // namespace

Puzzle resized(const Puzzle& puzzle, Shape shape) {
  const auto resize = [&](const Board& board) {
    return board_of(shape, [&](std::size_t row, std::size_t column) {
      return row < board.rows() && column < board.columns() && board.at(row, column);
    });
  };
  Puzzle result{resize(puzzle.board), puzzle.rules, puzzle.nearest};
  if (puzzle.rules.target) {
    result.rules.target = resize(*puzzle.rules.target);
  }
  std::erase_if(result.rules.pinned_rows, [&](std::size_t pin) { return pin >= shape.rows; });
  std::erase_if(result.rules.pinned_columns, [&](std::size_t pin) { return pin >= shape.columns; });
  return result;
}

Puzzle shrink(Puzzle puzzle, const Range& range, const Fails& fails) {
  const Family family = family_of(puzzle);
  const Fails take = [&](const Puzzle& candidate) {
    if (family_of(candidate) != family || !fits(range, shape_of(candidate.board)) ||
        !fails(candidate)) {
      return false;
    }
    puzzle = candidate;
    return true;
  };
  const auto simplify = [&] {
    while (offer_simpler(Puzzle(puzzle), take)) {
    }
  };
  simplify();
  const Puzzle stuck = puzzle;
  for (const Shape shape : shapes_inside(shape_of(stuck.board), range)) {
    if (offer_shape(stuck, shape, take)) {
      simplify();
      break;
    }
  }
  return puzzle;
}

}  // namespace chessboard::properties
