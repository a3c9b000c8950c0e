#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

#include <gtest/gtest.h>

#include "properties/core/puzzle.hpp"

namespace chessboard {
namespace {

using properties::board_from_text;

std::string refusal(const std::function<void()>& call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "no refusal";
}

TEST(Board, GivesBackItsCells) {
  std::vector<std::vector<int>> cells(2, std::vector<int>(70));
  cells[0][1] = cells[1][0] = cells[1][69] = 1;
  EXPECT_EQ(Board::from_cells(cells).to_cells(), cells);
}

TEST(Board, PacksRowsIntoWordsAndClearsThePadding) {
  const Board board(2, 65, {1, ~std::uint64_t{0}, 2, 2});
  EXPECT_TRUE(board.at(0, 0) && board.at(0, 64) && board.at(1, 1));
  EXPECT_EQ(board.row(0)[1], 1U);
  EXPECT_EQ(board.row(1)[1], 0U);
  EXPECT_EQ(board.words().size(), 4U);
}

TEST(Board, RefusesSizesThatMakeNoBoard) {
  EXPECT_THROW(Board(0, 1), std::invalid_argument);
  EXPECT_THROW(Board(1, 0), std::invalid_argument);
  EXPECT_THROW(Board(1, 65, {0}), std::invalid_argument);
  EXPECT_THROW(Board(std::size_t{1} << 32U, std::size_t{1} << 32U), std::length_error);
}

TEST(Board, RefusesAnIndexOutsideInEveryBuildAndStaysAsItWas) {
  const Board before = board_from_text("010/101");
  Board board = before;
  constexpr std::size_t most = ~std::size_t{0};
  for (const Cell cell : {Cell{2, 0}, Cell{0, 3}, Cell{0, 64}, Cell{most, 0}, Cell{0, most}}) {
    EXPECT_THROW(static_cast<void>(board.at(cell.row, cell.column)), std::out_of_range);
    EXPECT_THROW(board.set(cell.row, cell.column, true), std::out_of_range);
    EXPECT_THROW(board.flip(cell.row, cell.column), std::out_of_range);
    EXPECT_THROW(board.apply(CellSwap{{0, 1}, cell}), std::out_of_range);
    EXPECT_THROW(board.apply(CellSwap{cell, {0, 1}}), std::out_of_range);
  }
  for (const LineSwap swap : {LineSwap{Axis::rows, 0, 2}, LineSwap{Axis::rows, 2, 2},
                              LineSwap{Axis::columns, 3, 1}, LineSwap{Axis::columns, 1, most}}) {
    EXPECT_THROW(board.apply(swap), std::out_of_range);
  }
  EXPECT_THROW(static_cast<void>(board.row(2)), std::out_of_range);
  EXPECT_EQ(board, before);
}

// NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is what is tested.
TEST(Board, OneThatWasMovedFromIsRefusedUntilItIsAssignedTo) {
  Board built_from = board_from_text("01/10");
  Board assigned_from = std::move(built_from);
  Board board(3, 3);
  board = std::move(assigned_from);
  for (Board* gone : {&built_from, &assigned_from}) {
    EXPECT_EQ(refusal([&] { count_swaps(*gone); }), "the board has no cells: it was moved from");
    EXPECT_THROW(solve(*gone), std::invalid_argument);
    EXPECT_THROW(nearest(*gone), std::invalid_argument);
    EXPECT_THROW(find_flaw(*gone, {}, Answer{}), std::invalid_argument);
    EXPECT_THROW(find_flaw(*gone, {}, Nearest{}), std::invalid_argument);
    EXPECT_THROW(solve(board, {.moves = Moves::cells, .target = *gone}), std::invalid_argument);
    EXPECT_THROW(gone->flip(0, 0), std::out_of_range);
    EXPECT_THROW(gone->apply(LineSwap{Axis::columns, 0, 1}), std::out_of_range);
    EXPECT_EQ(testing::PrintToString(*gone), "board, 0 x 0:");
    *gone = board;
    EXPECT_EQ(count_swaps(*gone), 0U);
  }
}
// NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)

TEST(Board, NamesWhatIsWrongWithCells) {
  const auto of = [](const std::vector<std::vector<int>>& cells) {
    return refusal([&] { moves_to_chessboard(cells); });
  };
  EXPECT_EQ(of({}), "a board needs at least one row and one column");
  EXPECT_EQ(of({{}}), "a board needs at least one row and one column");
  EXPECT_EQ(of({{0, 1}, {1}}), "row 1 has 1 cells, not 2");
  EXPECT_EQ(of({{0, 1}, {2, 0}}), "row 1, column 0 is 2, not 0 or 1");
  EXPECT_EQ(of({{0, 0}, {0, 1}, {0, -1}}), "row 2, column 1 is -1, not 0 or 1");
  EXPECT_EQ(of({{2, 3}, {3, 2}}), "row 0, column 0 is 2, not 0 or 1");
}

TEST(Rules, AreRefusedWithTheReason) {
  const Board board = board_from_text("010/101");
  const auto of = [&](const Rules& rules) {
    const std::string reason = refusal([&] { count_swaps(board, rules); });
    EXPECT_EQ(refusal([&] { solve(board, rules); }), reason);
    EXPECT_EQ(refusal([&] { find_flaw(board, rules, Answer{}); }), reason);
    EXPECT_EQ(refusal([&] { find_flaw(board, rules, Nearest{}); }), reason);
    return reason;
  };
  EXPECT_EQ(of({.pinned_rows = {0, 2}}),
            "pinned row 2 is outside the 2 x 3 board (indices start at 0)");
  EXPECT_EQ(of({.pinned_columns = {3}}),
            "pinned column 3 is outside the 2 x 3 board (indices start at 0)");
  EXPECT_EQ(of({.moves = Moves::cells, .pinned_columns = {0}}),
            "pins hold whole lines, so they do not apply to cell swaps");
  EXPECT_EQ(of({.moves = Moves::cells, .row_pairs = {{{0, 1}}}}),
            "pairs name whole lines, so they do not apply to cell swaps");
  EXPECT_EQ(of({.row_pairs = {{{0, 1}, {2, 0}}}}),
            "row pair 2-0 is outside the 2 x 3 board (indices start at 0)");
  EXPECT_EQ(of({.column_pairs = {{{2, 2}}}}), "column pair 2-2 joins a place to itself");
  EXPECT_EQ(of({.target = board}),
            "a target needs cell swaps: with line swaps the question contains graph isomorphism");
  for (const Moves axis : {Moves::rows, Moves::columns}) {
    EXPECT_EQ(of({.moves = axis, .target = board}),
              "a target needs cell swaps: it is not offered for one axis");
  }
  EXPECT_EQ(of({.moves = Moves::cells, .target = Board(2, 2)}),
            "the board is 2 x 3 but the target is 2 x 2");
  EXPECT_EQ(of({.moves = Moves::cells, .target = Board(3, 3)}),
            "the board is 2 x 3 but the target is 3 x 3");
}

}  // namespace
}  // namespace chessboard
