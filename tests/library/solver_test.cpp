#include <chrono>
#include <cstring>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "properties/generators/boards.hpp"

namespace chessboard {
namespace {

using properties::board_from_text;
using properties::board_of;

Answer answer(const std::string& board, const Rules& rules = {}) {
  return solve(board_from_text(board), rules);
}

/// One row: all its zeros, then as many ones.
Board sorted_row(std::size_t half) {
  return board_of({1, 2 * half}, [&](std::size_t, std::size_t column) { return column >= half; });
}

TEST(MovesToChessboard, AnswersTheKnownBoards) {
  EXPECT_EQ(moves_to_chessboard({{0, 1, 1, 0}, {0, 1, 1, 0}, {1, 0, 0, 1}, {1, 0, 0, 1}}), 2);
  EXPECT_EQ(moves_to_chessboard({{0, 1}, {1, 0}}), 0);
  EXPECT_EQ(moves_to_chessboard({{1, 0}, {1, 0}}), -1);
  EXPECT_EQ(moves_to_chessboard({{1, 0, 0, 0, 0, 0, 1, 1, 1, 1}}), 2);
  EXPECT_EQ(moves_to_chessboard({{1}}), 0);
}

TEST(MovesToChessboard, GoesOnPastOneWord) {
  EXPECT_EQ(moves_to_chessboard(properties::farthest_board({64, 64}).to_cells()), 32);
  EXPECT_EQ(moves_to_chessboard(properties::farthest_board({65, 4}).to_cells()), 33);
  EXPECT_EQ(moves_to_chessboard(properties::farthest_board({4, 200}).to_cells()), 51);
  EXPECT_EQ(moves_to_chessboard(Board(2, 65).to_cells()), -1);
}

TEST(MinSwaps, AnswersTheKnownPairs) {
  EXPECT_EQ(min_swaps({{1, 1, 0}, {0, 0, 1}, {0, 1, 0}}, {{0, 0, 1}, {0, 1, 0}, {1, 1, 0}}), 3);
  EXPECT_EQ(min_swaps({{1, 1}, {0, 1}, {1, 0}, {0, 0}}, {{1, 1}, {1, 1}, {0, 1}, {0, 0}}), -1);
  EXPECT_THROW(min_swaps({{0, 1}}, {{0}, {1}}), std::invalid_argument);
  EXPECT_THROW(min_swaps({{0, 1}}, {{0, 2}}), std::invalid_argument);
}

TEST(Solve, ListsTheMoves) {
  EXPECT_EQ(answer("0110/0110/1001/1001"),
            Answer(Solution{{LineSwap{Axis::rows, 1, 2}, LineSwap{Axis::columns, 2, 3}}}));
  EXPECT_EQ(answer("000111", {.adjacent = true}),
            Answer(Solution{{LineSwap{Axis::columns, 2, 3}, LineSwap{Axis::columns, 1, 2},
                             LineSwap{Axis::columns, 3, 4}}}));
  EXPECT_EQ(answer("11/00", {.moves = Moves::cells}), Answer(Solution{{CellSwap{{0, 0}, {1, 0}}}}));
}

TEST(Solve, TakesTheStringThatStartsWithZeroOnATie) {
  const Answer expected = Solution{{LineSwap{Axis::columns, 2, 3}}};
  EXPECT_EQ(answer("0110"), expected);
  EXPECT_EQ(answer("0110", {.adjacent = true}), expected);
}

TEST(Solve, NamesTheObstruction) {
  EXPECT_EQ(answer("010/101/011"), Answer(OddRectangle{0, 0, 2, 2}));
  EXPECT_EQ(answer("10/10"), Answer(UnbalancedLine{Axis::columns, 0, 2}));
  EXPECT_EQ(answer("00/11"), Answer(UnbalancedLine{Axis::rows, 0, 0}));
  EXPECT_EQ(answer("0110", {.pinned_columns = {1, 2}}),
            Answer(PinnedLines{Axis::columns, {Stretch{2, 2}, Stretch{1, 1}}}));
  EXPECT_EQ(answer("11000", {.adjacent = true, .pinned_columns = {2}}),
            Answer(PinnedLines{Axis::columns, {Stretch{0, 1}, Stretch{2, 2}}}));
  EXPECT_EQ(answer("011100", {.adjacent = true, .pinned_columns = {1, 3}}),
            Answer(PinnedLines{Axis::columns, {Stretch{2, 2}, Stretch{1, 1}}}));
  EXPECT_EQ(answer("111", {.moves = Moves::cells}), Answer(UnequalCounts{3, 2}));
  EXPECT_EQ(answer("000", {.moves = Moves::cells}), Answer(UnequalCounts{0, 1}));
}

TEST(Solve, FindsAnOddRectanglePastTheFirstWord) {
  Board board(2, 200);
  board.flip(1, 150);
  EXPECT_EQ(solve(board), Answer(OddRectangle{0, 0, 1, 150}));
}

TEST(Solve, RefusesAKindOfMoveThatHasNoName) {
  const Board board(1, 1);
  Rules rules;
  std::memset(&rules.moves, 7, sizeof rules.moves);
  EXPECT_THROW(count_swaps(board, rules), std::invalid_argument);
  EXPECT_THROW(solve(board, rules), std::invalid_argument);
  EXPECT_THROW(nearest(board, rules, std::chrono::seconds{1}), std::invalid_argument);
  EXPECT_THROW(std::ignore = find_flaw(board, rules, Answer(Solution{})), std::invalid_argument);
}

TEST(Solve, ListsExactlyAsManyMovesAsTheLimit) {
  const auto row_of = [](Board::Word word) {
    constexpr std::size_t cells = 2 * max_listed_moves;
    return Board(1, cells, std::vector(cells / Board::word_bits, word));
  };
  const Rules rules{.moves = Moves::cells, .target = row_of(0xFFFF'FFFF)};
  EXPECT_EQ(std::get<Solution>(solve(row_of(~Board::Word{0xFFFF'FFFF}), rules)).moves.size(),
            max_listed_moves);
}

TEST(Solve, CountsBillionsOfSwapsAndRefusesToListThem) {
  const Board board = sorted_row(100'000);
  EXPECT_EQ(count_swaps(board, {.adjacent = true}), 4'999'950'000U);
  try {
    solve(board, {.adjacent = true});
    FAIL() << "the list was built";
  } catch (const std::length_error& error) {
    EXPECT_STREQ(error.what(),
                 "the answer is 4999950000 swaps, too many to list (the limit is 10000000)");
  }
}

}  // namespace
}  // namespace chessboard
