// The generators and printers of <chessboard/rapidcheck.hpp>, as their users meet them.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>
#include <stdexcept>
#include <string>

#include <chessboard/rapidcheck.hpp>

#include "properties/core/puzzle.hpp"
#include "properties/families/family.hpp"
#include "properties/self_tests/validity.hpp"

namespace chessboard::properties {
namespace {

constexpr Range range{.min_side = 3, .max_side = 9};

bool one_change_solves(const Board& board) {
  const auto solvable_after = [&](const std::function<bool(std::size_t, std::size_t)>& flips) {
    return count_swaps(board_of(shape_of(board),
                                [&](std::size_t r, std::size_t c) {
                                  return board.at(r, c) != flips(r, c);
                                }))
        .has_value();
  };
  bool solved = false;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      solved = solved || solvable_after([&](auto r, auto c) { return r == row && c == column; }) ||
               solvable_after([&](auto r, auto) { return r == row; }) ||
               solvable_after([&](auto, auto c) { return c == column; });
    }
  }
  return solved;
}

/// Where RapidCheck's shrinking ends for a property that fails on whatever `fails` holds of.
template <class Value, class Fails>
Value smallest(const rc::Gen<Value>& generator, Fails fails) {
  std::optional<Value> last;
  EXPECT_FALSE(rc::check([&] {
    if (const Value value = *generator; fails(value)) {
      last = value;
      RC_FAIL("on purpose");
    }
  }));
  return last.value();
}

RC_GTEST_PROP(Kit, BoardsAreOfTheirKindAndRange, ()) {
  const Board solvable = *gen::solvable_board(range);
  const Board miss = *gen::near_miss(range);
  RC_ASSERT(count_swaps(solvable).has_value());
  RC_ASSERT(!count_swaps(miss) && one_change_solves(miss));
  for (const Board& board : {solvable, miss, *gen::board(range)}) {
    RC_ASSERT(fits(range, shape_of(board)));
  }
}

RC_GTEST_PROP(Kit, RulesFitTheirBoard, (const Board& board)) {
  RC_ASSERT(!defect_of(shape_of(board), *gen::rules(board)));
  RC_ASSERT(!defect_of(shape_of(board), *gen::graph_rules(board)));
}

// Someone's solver for the rules with a formula must not be asked about a graph.
RC_GTEST_PROP(Kit, OnlyGraphRulesNeedAGraph, (const Board& board)) {
  const auto needs_a_graph = [&](const Rules& rules) { return traits_of({board, rules}).graph; };
  RC_ASSERT(!needs_a_graph(*gen::rules(board)) && needs_a_graph(*gen::graph_rules(board)));
}

TEST(Kit, ASolverIsAskedOnlyWhatItTakes) {
  setenv("CHESSBOARD_IN_PROCESS", "1", 1);  // Or each check would repeat the oracle's searches.
  for (const Family family : all_families()) {
    for (const Range taken : {Range{.max_side = 5}, Range{.min_side = 3, .max_side = 5},
                              Range{.max_side = 5, .square = true}}) {
      const auto admit = [=](const Puzzle& puzzle) {
        if (family_of(puzzle) != family || !fits(taken, shape_of(puzzle.board))) {
          throw std::logic_error("it was asked about " + testing::PrintToString(puzzle));
        }
      };
      const Solver choosy{.count =
                              [=](const Board& board, const Rules& rules) {
                                admit({board, rules});
                                return count_swaps(board, rules);
                              },
                          .solve =
                              [=](const Board& board, const Rules& rules) {
                                admit({board, rules});
                                return solve(board, rules);
                              },
                          .nearest =
                              [=](const Board& board, const Rules& rules) {
                                admit({board, rules, true});
                                return nearest(board, rules, [] { return true; });
                              },
                          .families = {family},
                          .range = taken};
      EXPECT_EQ(find_counterexample(choosy, 1, 100).value_or(""), "");
    }
  }
  unsetenv("CHESSBOARD_IN_PROCESS");
}

TEST(Kit, BoardsShrinkToTheSmallestOfTheirKind) {
  const auto is_wide = [](const Board& board) { return board.columns() >= 6; };
  EXPECT_EQ(cells_in(smallest(gen::board(range), is_wide)), 18U);
  const Board solvable = smallest(gen::solvable_board(range), is_wide);
  EXPECT_TRUE(cells_in(solvable) == 18 && count_swaps(solvable)) << solvable;
  const Board miss = smallest(gen::near_miss(range), is_wide);
  EXPECT_TRUE(cells_in(miss) == 18 && !count_swaps(miss) && one_change_solves(miss)) << miss;
}

TEST(Kit, RulesShrinkToWhatMatters) {
  const auto pins_row_2 = [](const Rules& rules) {
    return std::ranges::count(rules.pinned_rows, 2) == 1;
  };
  EXPECT_EQ(smallest(gen::rules(Board(4, 4)), pins_row_2), Rules{.pinned_rows = {2}});
  const auto lists_a_pair = [](const Rules& rules) {
    return rules.row_pairs && !rules.row_pairs->empty();
  };
  const Rules one_pair = smallest(gen::graph_rules(Board(4, 4)), lists_a_pair);
  EXPECT_EQ(one_pair, Rules{.row_pairs = one_pair.row_pairs});
  EXPECT_EQ(std::ranges::count(*one_pair.row_pairs, one_pair.row_pairs->front()),
            std::ssize(*one_pair.row_pairs));
}

TEST(Kit, BoardsGrowWithTheSize) {
  std::set<std::size_t> small;
  std::set<std::size_t> large;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    small.insert(gen::board()(rc::Random(seed), 0).value().rows());
    large.insert(gen::board()(rc::Random(seed), 100).value().rows());
  }
  EXPECT_EQ(small, (std::set<std::size_t>{1, 2, 3, 4}));
  EXPECT_GT(*large.rbegin(), 100U);
}

TEST(Kit, ARangeWithNoSuchBoardIsRefused) {
  EXPECT_THROW(gen::board({.min_side = 5, .max_side = 4}), std::invalid_argument);
  EXPECT_THROW(gen::near_miss({.max_side = 1}), std::invalid_argument);
}

TEST(Printers, ServeGoogleTestAndRapidCheck) {
  const Board board = board_from_text("0110/1001");
  EXPECT_EQ(testing::PrintToString(board), "board, 2 x 4:\n    0110\n    1001");
  EXPECT_EQ(rc::toString(board), testing::PrintToString(board));
  EXPECT_EQ(testing::PrintToString(Rules{.adjacent = true, .pinned_columns = {0, 3}}),
            "swap two adjacent rows or two adjacent columns; pinned columns: 0, 3");
  EXPECT_EQ(rc::toString(solve(board)), "1 swap [columns 2 and 3]");
  EXPECT_NE(testing::PrintToString(solve(board)).find("columns 2 and 3"), std::string::npos);
  EXPECT_EQ(rc::toString(solve(board_from_text("01/11"))),
            "an odd rectangle from (0, 0) to (1, 1)");
  EXPECT_EQ(testing::PrintToString(nearest(board_from_text("01/11"))),
            "0 swaps [], wrong cells: 1, at least 1, exact");
  EXPECT_LT(testing::PrintToString(Board(1000, 1000)).size(), 1000U);
}

}  // namespace
}  // namespace chessboard::properties
