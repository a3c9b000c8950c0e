#include "support/decode.hpp"

#include <algorithm>

#include "properties/generators/puzzles.hpp"
#include "properties/generators/shrink.hpp"
#include "properties/reference/game.hpp"

namespace chessboard::fuzz {
namespace {

using namespace properties;

constexpr std::size_t max_side = 70;
constexpr int max_edits = 8;

void swap_something(Choices& choices, Puzzle& puzzle) {
  Board& board = puzzle.board;
  const Axis axis = choices.coin() ? Axis::columns : Axis::rows;
  const auto any = [&](Axis of) { return choices.below(board.lines(of)); };
  const Move move = puzzle.rules.moves == Moves::cells
                        ? Move{CellSwap{{any(Axis::rows), any(Axis::columns)},
                                        {any(Axis::rows), any(Axis::columns)}}}
                        : LineSwap{axis, any(axis), any(axis)};
  if (is_allowed(board, puzzle.rules, move)) {
    board.apply(move);
  }
}

void spoil_something(Choices& choices, Puzzle& puzzle, const Range& range) {
  Board& board = puzzle.board;
  const std::size_t kind = choices.below(4);
  const Cell cell{choices.below(board.rows()), choices.below(board.columns())};
  if (kind == 0) {
    board.flip(cell.row, cell.column);
  } else if (kind == 1) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      board.flip(cell.row, column);
    }
  } else if (kind == 2) {
    for (std::size_t row = 0; row < board.rows(); ++row) {
      board.flip(row, cell.column);
    }
  } else {
    puzzle = resized(puzzle, {std::min(cell.row + 2, range.max_side), cell.column + 1});
  }
}

}  // namespace

Puzzle decode_puzzle(ByteChoices& bytes, const std::vector<Family>& families, bool thin) {
  const Family family = bytes.pick(families);
  const Range range{.max_side = family == Family::nearest ? 8 : max_side};
  Shape shape = any_shape(bytes, range);
  if (thin && std::max(shape.rows, shape.columns) > 8) {
    std::size_t& shorter = shape.rows < shape.columns ? shape.rows : shape.columns;
    shorter = 1 + (shorter % 3);
  }
  // Cells straight from the bytes would need inputs as large as the boards, so a seed stands in.
  SeededChoices contents(bytes.below(1U << 16U));
  Puzzle puzzle = any_puzzle(contents, family, shape);
  // Most inputs only swap, which keeps a solvable board solvable.
  const bool spoil = bytes.one_in(3);
  for (int edits = 0; edits < max_edits && !bytes.empty(); ++edits) {
    if (spoil && bytes.coin()) {
      spoil_something(bytes, puzzle, range);
    } else {
      swap_something(bytes, puzzle);
    }
  }
  return puzzle;
}

}  // namespace chessboard::fuzz
