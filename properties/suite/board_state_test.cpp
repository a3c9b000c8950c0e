// A packed board beside a grid of ints, under any sequence of swaps, flips and sets.

#include <ostream>
#include <sstream>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#include <rapidcheck/state.h>

#include "properties/core/evidence.hpp"
#include "properties/generators/boards.hpp"
#include "properties/suite/property.hpp"

namespace chessboard::properties {
namespace {

using Grid = std::vector<std::vector<int>>;

std::size_t any_below(std::size_t bound) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, bound));
}

/// A command on two cells. It then compares whole words, so stray padding bits show too.
struct Edit : rc::state::Command<Grid, Board> {
  Cell a;
  Cell b;

  explicit Edit(const Grid& grid)
      : a{any_below(grid.size()), any_below(grid[0].size())},
        b{any_below(grid.size()), any_below(grid[0].size())} {}

  virtual void edit(Board& board) const = 0;
  void run(const Grid& before, Board& board) const override {
    edit(board);
    RC_ASSERT(cells_of(board) == nextState(before));
    RC_ASSERT(board == Board::from_cells(nextState(before)));
  }
  void show(std::ostream& out) const override {
    Command::show(out);
    out << " (" << a.row << ", " << a.column << ") (" << b.row << ", " << b.column << ")";
  }
};

struct SwapRows : Edit {
  using Edit::Edit;
  void apply(Grid& grid) const override { std::swap(grid[a.row], grid[b.row]); }
  void edit(Board& board) const override { board.apply(LineSwap{Axis::rows, a.row, b.row}); }
};

struct SwapColumns : Edit {
  using Edit::Edit;
  void apply(Grid& grid) const override {
    for (auto& row : grid) {
      std::swap(row[a.column], row[b.column]);
    }
  }
  void edit(Board& board) const override {
    board.apply(LineSwap{Axis::columns, a.column, b.column});
  }
};

struct SwapCells : Edit {
  using Edit::Edit;
  void apply(Grid& grid) const override { std::swap(grid[a.row][a.column], grid[b.row][b.column]); }
  void edit(Board& board) const override { board.apply(CellSwap{a, b}); }
};

struct Flip : Edit {
  using Edit::Edit;
  void apply(Grid& grid) const override { grid[a.row][a.column] ^= 1; }
  void edit(Board& board) const override { board.flip(a.row, a.column); }
};

struct Copy : Edit {
  using Edit::Edit;
  void apply(Grid& grid) const override { grid[a.row][a.column] = grid[b.row][b.column]; }
  void edit(Board& board) const override { board.set(a.row, a.column, board.at(b.row, b.column)); }
};

TEST(PackedBoard, FollowsANaiveOne) {
  const auto property = [] {
    const Shape shape{1 + any_below(4), *rc::gen::element<std::size_t>(1, 5, 63, 64, 65, 129)};
    SeededChoices choices(any_below(1000));
    Board board = uniform_board(choices, shape);
    rc::state::check(
        cells_of(board), board,
        rc::state::gen::execOneOfWithArgs<SwapRows, SwapColumns, SwapCells, Flip, Copy>());
    count_evidence("rapidcheck", "packed-board");
  };
  rc::detail::TestParams parameters;
  parameters.seed = test_seed();
  rc::detail::TestListenerAdapter silence;
  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silence);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str() << reproduce_command();
}

}  // namespace
}  // namespace chessboard::properties
