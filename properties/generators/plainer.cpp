#include "properties/generators/plainer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "properties/reference/game.hpp"

namespace chessboard::properties {
namespace {

constexpr std::size_t most_plain_cells = 5000;

int cells_that_differ(const Board& a, const Board& b) {
  int count = 0;
  for (std::size_t word = 0; word < a.words().size(); ++word) {
    count += std::popcount(a.words()[word] ^ b.words()[word]);
  }
  return count;
}

class Flattening {
 public:
  Flattening(Puzzle& puzzle, const Fails& fails) : puzzle_(puzzle), fails_(fails) {}

  Board run() {
    if (puzzle_.rules.target) {
      clear_both();
    }
    const Board zeros(shape_.rows, shape_.columns);
    std::vector<Board> plain = goals(shape_, puzzle_.rules);
    plain.insert(plain.end(), puzzle_.rules.target ? 0 : 1, zeros);
    // Zeros are as near to most boards as a chessboard is, and say less of them.
    std::ranges::sort(plain, {}, [&](const Board& one) {
      return std::pair(cells_that_differ(one, puzzle_.board) * (one == zeros ? 2 : 1),
                       one.words()[0]);
    });
    for (const Board& one : plain) {
      plain_ = one;
      if (one == puzzle_.board || take(one)) {
        return one;
      }
    }
    plain_ = plain.front();
    for (std::size_t cell = 0; cell < cells_in(plain_); ++cell) {
      Board flipped = plain_;
      flipped.flip(cell / shape_.columns, cell % shape_.columns);
      take(std::move(flipped));
    }
    while (mend_lines(Axis::rows) || mend_lines(Axis::columns) || mend_cells()) {
    }
    return plain_;
  }

 private:
  bool take(Board board) {
    if (cells_that_differ(board, plain_) >= cells_that_differ(puzzle_.board, plain_)) {
      return false;
    }
    return take(Puzzle{std::move(board), puzzle_.rules, puzzle_.nearest});
  }

  bool take(Puzzle other) {
    if (!fails_(other)) {
      return false;
    }
    puzzle_ = std::move(other);
    return true;
  }

  void clear_both() {
    for (std::size_t cell = 0; cell < shape_.rows * shape_.columns; ++cell) {
      Puzzle other = puzzle_;
      other.board.set(cell / shape_.columns, cell % shape_.columns, false);
      other.rules.target->set(cell / shape_.columns, cell % shape_.columns, false);
      if (other != puzzle_) {
        take(std::move(other));
      }
    }
  }

  /// Swaps and inversions keep two patterns, which no change of one cell does.
  bool mend_lines(Axis axis) {
    constexpr std::size_t reach = 32;
    bool any = false;
    for (std::size_t line = 0; line < plain_.lines(axis); ++line) {
      any |= take(board_of(shape_, [&](std::size_t r, std::size_t c) {
        return puzzle_.board.at(r, c) != ((axis == Axis::rows ? r : c) == line);
      }));
      for (std::size_t other = line + 1; other < std::min(plain_.lines(axis), line + reach);
           ++other) {
        any |= take(swapped(puzzle_.board, LineSwap{axis, line, other}));
      }
    }
    return any;
  }

  /// One cell, or it and the next that differs, which may keep the count of ones.
  bool mend_cells() {
    bool any = false;
    std::optional<Cell> last;
    for (std::size_t index = 0; index < shape_.rows * shape_.columns; ++index) {
      const Cell cell{index / shape_.columns, index % shape_.columns};
      if (puzzle_.board.at(cell.row, cell.column) == plain_.at(cell.row, cell.column)) {
        continue;
      }
      Board board = puzzle_.board;
      board.flip(cell.row, cell.column);
      bool is_mended = take(board);
      if (!is_mended && last) {
        board.flip(last->row, last->column);
        is_mended = take(board);
      }
      last = is_mended ? std::nullopt : std::optional(cell);
      any |= is_mended;
    }
    return any;
  }

  Puzzle& puzzle_;
  const Fails& fails_;
  Shape shape_ = shape_of(puzzle_.board);
  Board plain_{1, 1};
};

}  // namespace

std::optional<Board> make_plainer(Puzzle& puzzle, const Fails& fails) {
  return cells_in(puzzle.board) > most_plain_cells ? std::nullopt
                                                   : std::optional(Flattening(puzzle, fails).run());
}

}  // namespace chessboard::properties
