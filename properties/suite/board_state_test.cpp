// `packed-board` once more, as a stateful RapidCheck test: any sequence of swaps, flips and sets.

#include <ostream>
#include <utility>

#include <rapidcheck/state.h>
#include <chessboard/rapidcheck.hpp>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {
namespace {

std::size_t any_below(std::size_t bound) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, bound));
}

/// A command on two cells. It then compares whole words, so stray padding bits show too.
struct BoardCommand : rc::state::Command<Cells, Board> {
  Cell a;
  Cell b;

  explicit BoardCommand(const Cells& grid)
      : a{any_below(grid.size()), any_below(grid[0].size())},
        b{any_below(grid.size()), any_below(grid[0].size())} {}

  virtual void edit(Board& board) const = 0;
  void run(const Cells& before, Board& board) const override {
    edit(board);
    RC_ASSERT(board.to_cells() == nextState(before));
    RC_ASSERT(board == Board::from_cells(nextState(before)));
  }
  void show(std::ostream& out) const override {
    Command::show(out);
    out << " (" << a.row << ", " << a.column << ") (" << b.row << ", " << b.column << ")";
  }
};

struct SwapRows : BoardCommand {
  using BoardCommand::BoardCommand;
  void apply(Cells& grid) const override { std::swap(grid[a.row], grid[b.row]); }
  void edit(Board& board) const override { board.apply(LineSwap{Axis::rows, a.row, b.row}); }
};

struct SwapColumns : BoardCommand {
  using BoardCommand::BoardCommand;
  void apply(Cells& grid) const override {
    for (auto& row : grid) {
      std::swap(row[a.column], row[b.column]);
    }
  }
  void edit(Board& board) const override {
    board.apply(LineSwap{Axis::columns, a.column, b.column});
  }
};

struct SwapCells : BoardCommand {
  using BoardCommand::BoardCommand;
  void apply(Cells& grid) const override {
    std::swap(grid[a.row][a.column], grid[b.row][b.column]);
  }
  void edit(Board& board) const override { board.apply(CellSwap{a, b}); }
};

struct Flip : BoardCommand {
  using BoardCommand::BoardCommand;
  void apply(Cells& grid) const override { grid[a.row][a.column] ^= 1; }
  void edit(Board& board) const override { board.flip(a.row, a.column); }
};

struct Copy : BoardCommand {
  using BoardCommand::BoardCommand;
  void apply(Cells& grid) const override { grid[a.row][a.column] = grid[b.row][b.column]; }
  void edit(Board& board) const override { board.set(a.row, a.column, board.at(b.row, b.column)); }
};

RC_GTEST_PROP(PackedBoard, FollowsANaiveOne, ()) {
  Board board = *gen::board({.max_side = 70});
  rc::state::check(
      board.to_cells(), board,
      rc::state::gen::execOneOfWithArgs<SwapRows, SwapColumns, SwapCells, Flip, Copy>());
}

}  // namespace
}  // namespace chessboard::properties
