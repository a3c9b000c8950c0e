// `checker-exact` tests whether the checker refuses. These test that it says why.

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "properties/core/puzzle.hpp"

namespace chessboard {
namespace {

template <class Claim = Answer>
std::string flaw(const std::string& board, const Rules& rules, const Claim& claim) {
  return find_flaw(properties::board_from_text(board), rules, claim).value_or("none");
}

std::string moves_flaw(const std::string& board, const Rules& rules, std::vector<Move> moves) {
  return flaw<Answer>(board, rules, Solution{std::move(moves)});
}

LineSwap columns(std::size_t a, std::size_t b) { return {Axis::columns, a, b}; }
Rules cells() { return {.moves = Moves::cells}; }

TEST(Checker, NamesTheFirstMoveThatIsNotAllowed) {
  EXPECT_EQ(moves_flaw("0110", {}, {columns(3, 2)}), "none");
  EXPECT_EQ(moves_flaw("0110", {}, {columns(2, 3), columns(0, 4)}), "move 2 is outside the board");
  EXPECT_EQ(moves_flaw("0110", {}, {columns(1, 1)}), "move 1 swaps a line with itself");
  EXPECT_EQ(moves_flaw("0110", {.pinned_columns = {3}}, {columns(2, 3)}),
            "move 1 swaps a line that may not move");
  EXPECT_EQ(moves_flaw("0110", {.moves = Moves::rows}, {columns(2, 3)}),
            "move 1 swaps a line that may not move");
  EXPECT_EQ(moves_flaw("0110", {.adjacent = true}, {columns(0, 2)}),
            "move 1 swaps lines that are not adjacent");
  EXPECT_EQ(moves_flaw("0110", {}, {CellSwap{{0, 2}, {0, 3}}}),
            "move 1 swaps cells, and the rules swap lines");
  EXPECT_EQ(moves_flaw("0110", cells(), {CellSwap{{0, 2}, {1, 3}}}), "move 1 is outside the board");
  EXPECT_EQ(moves_flaw("0110", cells(), {CellSwap{{0, 4}, {0, 3}}}), "move 1 is outside the board");
  EXPECT_EQ(moves_flaw("0110", cells(), {CellSwap{{0, 2}, {0, 2}}}),
            "move 1 swaps a cell with itself");
}

TEST(Checker, RefusesMovesThatMissTheGoalOrAreTooMany) {
  EXPECT_EQ(moves_flaw("0110", {}, {}), "the moves do not reach the goal (wrong cells: 2)");
  EXPECT_EQ(moves_flaw("0101", {}, {columns(0, 2)}),
            "the list is not the shortest: it has 1 moves, and the least is 0");
}

TEST(Checker, RefusesAnObstructionThatIsNotThere) {
  const auto of = flaw<Answer>;
  EXPECT_EQ(of("01/10", {}, OddRectangle{0, 0, 2, 1}), "the rectangle is outside the board");
  EXPECT_EQ(of("01/10", {}, OddRectangle{0, 0, 1, 1}),
            "the rectangle's corners hold an even number of zeros");
  EXPECT_EQ(of("01/11", cells(), OddRectangle{0, 0, 1, 1}),
            "two-patterns is no obstruction to these moves");
  EXPECT_EQ(of("01/11", {}, UnbalancedLine{Axis::rows, 2, 2}), "the line is outside the board");
  EXPECT_EQ(of("01/11", {}, UnbalancedLine{Axis::rows, 0, 2}), "the line's count of ones is 1");
  EXPECT_EQ(of("01/11", {}, UnbalancedLine{Axis::rows, 0, 1}), "the line is balanced");
  EXPECT_EQ(of("111", cells(), UnequalCounts{2, 2}), "the board's count of ones is 3");
  EXPECT_EQ(of("111", cells(), UnequalCounts{3, 1}), "the goal's count of ones is 2");
  EXPECT_EQ(of("110", cells(), UnequalCounts{2, 1}), "the board holds as many ones as the goal");
}

TEST(Checker, WantsBothStringsRuledOut) {
  const auto of = [](Stretch zero, Stretch one) {
    return flaw<Answer>("0110", {.pinned_columns = {1, 2}},
                        PinnedLines{Axis::columns, {zero, one}});
  };
  EXPECT_EQ(of({2, 2}, {1, 1}), "none");
  EXPECT_EQ(of({2, 4}, {1, 1}), "the lines that should rule out 0101... are not on the board");
  EXPECT_EQ(of({2, 2}, {0, 0}), "the lines that should rule out 1010... can swap with others");
  EXPECT_EQ(of({2, 2}, {2, 2}),
            "the lines that should rule out 1010... start with as many ones as it needs");
}

TEST(Checker, ConfirmsWhatItCanOfANearestClaim) {
  const auto of = [](const Rules& rules, const Nearest& claim) {
    return flaw("01100", rules, claim);
  };
  EXPECT_EQ(of({}, {{columns(2, 3)}, 0, 0, true}), "none");
  EXPECT_EQ(of({}, {{}, 2, 0, false}), "none");
  EXPECT_EQ(of({}, {{columns(2, 5)}, 0, 0, true}), "move 1 is outside the board");
  EXPECT_EQ(of({}, {{}, 1, 1, true}), "the moves leave another number of wrong cells: 2");
  EXPECT_EQ(of({}, {{}, 2, 3, false}), "the lower bound is above what the moves leave");
  EXPECT_EQ(of({}, {{}, 2, 1, true}),
            "the claim is called exact, but its lower bound is below what the moves leave");
  EXPECT_EQ(of(cells(), {}), "the nearest chessboard is not defined for cell swaps");
  EXPECT_EQ(of({.adjacent = true}, {{columns(2, 3)}, 0, 0, true}), "none");
}

}  // namespace
}  // namespace chessboard
