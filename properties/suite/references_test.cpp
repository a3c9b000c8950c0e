// The references check the library, so simpler ones check them.

#include <map>
#include <vector>

#include <chessboard/rapidcheck.hpp>

#include <chessboard/oracle.hpp>

#include "properties/rapidcheck/generators.hpp"
#include "properties/rapidcheck/property.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/oracle.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/reference/planted_nearest.hpp"
#include "properties/self_tests/searches.hpp"

namespace chessboard::properties {
namespace {

TEST(PublicOracle, FollowsMovesThatGoOneWay) {
  const auto add_one_or_double = [](const Cells& board) {
    const int number = board[0][0];
    return number > 50 ? std::vector<Cells>{}
                       : std::vector{Cells{{number + 1}}, Cells{{2 * number}}};
  };
  const auto from = [&](int start, std::size_t most = 1000) {
    return oracle::fewest_moves(
        {{start}}, add_one_or_double, [](const Cells& board) { return board[0][0] == 21; }, most);
  };
  EXPECT_EQ(from(21), 0);
  EXPECT_EQ(from(1), 6);
  EXPECT_EQ(from(22), -1);
  EXPECT_THROW(from(1, 3), std::length_error);
}

TEST(PlainSolver, IsMinimal) {
  const Solver plain{.count = plain_count, .families = Under{}.families()};
  EXPECT_TRUE(
      run_property("PlainSolver.IsMinimal", check_of(invariant_named("minimal"), plain)).passed);
}

RC_GTEST_PROP(PlainSolver, GivesItsVerdictWithoutAFlow, ()) {
  const Puzzle puzzle = *gen::puzzle({Under{}.families(), {.max_side = 12}});
  RC_ASSERT(plainly_solvable(puzzle.board, puzzle.rules) ==
            plain_count(puzzle.board, puzzle.rules).has_value());
}

RC_GTEST_PROP(ExhaustiveNearest, IsTheOracles, ()) {
  const Puzzle puzzle = *gen::puzzle({Under{.nearest = Is::yes}.families(), {.max_side = 5}});
  RC_ASSERT(exhaustive_nearest(puzzle.board, puzzle.rules) ==
            nearest_reachable(puzzle.board, puzzle.rules));
}

RC_GTEST_PROP(PlantedNearest, AgreesWithTheExhaustiveOne, ()) {
  const Puzzle puzzle =
      *gen::puzzle({Under{.nearest = Is::yes}.families(), {.max_side = 14}, search_puzzle});
  const Interval planted = planted_nearest(puzzle.board, puzzle.rules);
  RC_ASSERT(planted.agrees_with(exactly(exhaustive_nearest(puzzle.board, puzzle.rules))));
}

TEST(Census, TheOracleAndTheLibraryGiveTheKnownHistograms) {
  const std::map<std::size_t, std::vector<int>> histograms{{2, {2}},
                                                           {3, {2, 8, 8}},
                                                           {4, {2, 8, 8}},
                                                           {5, {2, 24, 84, 72, 18}},
                                                           {6, {2, 36, 162}},
                                                           {7, {2, 48, 360, 880, 840, 288, 32}},
                                                           {8, {2, 64, 584, 1152, 648}}};
  for (const auto& [side, expected] : histograms) {
    std::vector<int> by_oracle(expected.size());
    std::vector<int> by_library(expected.size());
    for (const auto& [vertex, distance] : solvable_boards({side, side}, {})) {
      ++by_oracle.at(distance);
      ++by_library.at(count_swaps(board_at(vertex, {side, side})).value());
    }
    EXPECT_EQ(by_oracle, expected) << "side " << side;
    EXPECT_EQ(by_library, expected) << "side " << side;
  }
}

}  // namespace
}  // namespace chessboard::properties
