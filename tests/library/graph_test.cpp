// Listed pairs and adjacent cells: known answers, and the words of each refusal and flaw.

#include <stdexcept>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "properties/core/puzzle.hpp"

namespace chessboard {
namespace {

using properties::board_from_text;

Rules only_pairs(std::vector<LinePair> pairs) { return {.column_pairs = std::move(pairs)}; }
Rules neighbouring_cells(const std::string& target) {
  return {.moves = Moves::cells, .adjacent = true, .target = board_from_text(target)};
}
Solution detour() {
  return {{LineSwap{Axis::columns, 0, 2}, LineSwap{Axis::columns, 0, 1}},
          {.columns = {{1, 0, 2, 0}, {0, 0, 0, 2}}}};
}
std::string flaw_on_halves(const Rules& rules, const Answer& claim) {
  return find_flaw(board_from_text("0011"), rules, claim).value_or("none");
}

TEST(ListedPairs, GiveMovesAndPotentialsOrParts) {
  const Board halves = board_from_text("0011");
  EXPECT_EQ(solve(halves, only_pairs({{0, 1}, {0, 2}})), Answer(detour()));
  EXPECT_EQ(solve(halves, only_pairs({{1, 0}, {3, 2}})),
            Answer(PinnedLines{.axis = Axis::columns, .parts = {{{0, 1}, {0, 1}}}}));
  EXPECT_EQ(count_swaps(halves, only_pairs({})), std::nullopt);
}

TEST(ListedPairs, TheSmallestPartInTheWayIsShown) {
  EXPECT_EQ(solve(board_from_text("00011"), only_pairs({{0, 2}, {1, 2}})),
            Answer(PinnedLines{.axis = Axis::columns, .parts = {{{4}, {3}}}}));
}

TEST(AdjacentCells, OnesInTheWayMoveUpLikeAQueue) {
  EXPECT_EQ(count_swaps(board_from_text("100/000"), neighbouring_cells("000/001")), 3U);
  EXPECT_EQ(solve(board_from_text("110"), neighbouring_cells("011")),
            Answer(Solution{{CellSwap{{0, 1}, {0, 2}}, CellSwap{{0, 0}, {0, 1}}},
                            {.cells = {{2, 1, 0}}}}));
}

TEST(Graphs, TheCheckerSaysWhatIsWrongWithAPotential) {
  const Rules rules = only_pairs({{0, 1}, {0, 2}});
  const auto with = [&](std::vector<Potential> potentials) {
    return flaw_on_halves(rules, Solution{detour().moves, {.columns = std::move(potentials)}});
  };
  EXPECT_EQ(flaw_on_halves(rules, detour()), "none");
  EXPECT_EQ(with({}), "the columns need a potential for each goal: 2, not 0");
  EXPECT_EQ(with({{1, 0, 2, 0}, {0}}), "potential 1 of the columns has 1 numbers, not 4");
  EXPECT_EQ(
      with({{0, 0, 2, 0}, {0, 0, 0, 2}}),
      "potential 0 of the columns differs by more than 1 between places 0 and 2, which may swap");
  EXPECT_EQ(
      with({{1, 0, 2, 0}, {0, 0, 0, 1}}),
      "the list is not shown to be the shortest: it has 2 moves, and the potentials prove only 1");
  EXPECT_EQ(flaw_on_halves({}, detour()),
            "potentials belong only to an axis with listed pairs, and to adjacent cells");
}

TEST(Graphs, TheCheckerRefusesSwapsOffTheGraphAndPartsThatLeak) {
  EXPECT_EQ(flaw_on_halves(only_pairs({{0, 2}}), detour()),
            "move 2 swaps lines that are not a listed pair");
  EXPECT_EQ(flaw_on_halves(neighbouring_cells("1001"), Solution{{CellSwap{{0, 0}, {0, 2}}}}),
            "move 1 swaps cells that share no side");
  const PinnedLines left{.axis = Axis::columns, .parts = {{{0, 1}, {0, 1}}}};
  EXPECT_EQ(flaw_on_halves(only_pairs({{1, 2}}), left),
            "the lines that should rule out 0101... can swap with others");
}

TEST(Graphs, TooManyMovesAreCountedAndNotListed) {
  const Board row = properties::board_of(
      {2, 20'000}, [](std::size_t r, std::size_t c) { return r == 0 ? c < 10'000 : c > 10'000; });
  EXPECT_THROW(nearest(row, {.adjacent = true}), std::length_error);
  const Board sides =
      properties::board_of({1, 20'000}, [](std::size_t, std::size_t c) { return c < 10'000; });
  EXPECT_EQ(count_swaps(sides, {.moves = Moves::cells, .adjacent = true}), 49'995'000U);
  EXPECT_THROW(solve(sides, {.moves = Moves::cells, .adjacent = true}), std::length_error);
}

}  // namespace
}  // namespace chessboard
