// A property is only as good as its boards. These tests measure the boards themselves, so a
// generator cannot pass by its name alone.

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "properties/generators/boards.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/rapidcheck/property.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/self_tests/invalid.hpp"
#include "properties/self_tests/searches.hpp"
#include "properties/self_tests/validity.hpp"
#include "properties/suite/seed.hpp"

namespace chessboard::properties {
namespace {

std::set<Line> distinct_rows(const Board& board) {
  std::set<Line> rows;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    rows.insert(line_of(board, Axis::rows, row));
  }
  return rows;
}

bool every_line_is_balanced(const Board& board) {
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    for (std::size_t index = 0; index < board.lines(axis); ++index) {
      if (!is_balanced(line_of(board, axis, index))) {
        return false;
      }
    }
  }
  return true;
}

/// The cells that differ from the two-pattern board which shares row and column `pivot`.
std::uint64_t off_pattern(const Board& board, std::size_t pivot) {
  return differences(board, board_of(shape_of(board), [&](std::size_t row, std::size_t column) {
                       return (board.at(row, pivot) != board.at(pivot, column)) !=
                              board.at(pivot, pivot);
                     }));
}

void note_kinds(const Board& board, std::map<std::string, int>& seen) {
  const auto note = [&](const std::string& kind, bool is) { seen[kind] += is ? 1 : 0; };
  const Count swaps = plain_count(board, {});
  const bool patterns = has_two_patterns(board, Axis::rows);
  const bool constant = ones_in(board) == 0 || ones_in(board) == cells_in(board);
  note("solvable", swaps.has_value());
  note("on the goal", swaps == 0U);
  note("at the diameter",
       swaps > 4U && swaps == axis_diameter(board.rows()) + axis_diameter(board.columns()));
  note("constant", constant && cells_in(board) > 1);
  note("unbalanced", patterns && !swaps && !constant);
  note("not inverse", !patterns && distinct_rows(board).size() == 2);
  note("one flip", std::min(board.rows(), board.columns()) > 2 && off_pattern(board, 0) == 1);
  note("sums kept", !patterns && distinct_rows(board).size() > 2 && every_line_is_balanced(board));
  for (const std::size_t side : {1U, 29U, 30U, 31U, 32U, 33U, 63U, 64U, 65U}) {
    note("side " + std::to_string(side), board.rows() == side || board.columns() == side);
  }
  note("beyond 65", std::max(board.rows(), board.columns()) > 65);
}

TEST(Generators, GiveEachClassItsShare) {
  constexpr int boards = 3000;
  SeededChoices choices(test_seed());
  std::map<std::string, int> seen;
  for (int done = 0; done < boards; ++done) {
    note_kinds(any_puzzle(choices, {{Family::classic}}).board, seen);
  }
  EXPECT_GE(seen["solvable"], boards / 2);
  for (const auto& [kind, count] : seen) {
    EXPECT_GE(count, boards / 50) << "under 2%: " << kind;
  }
}

TEST(Generators, ReachEveryDistanceUpToTheDiameter) {
  SeededChoices choices(test_seed());
  for (const std::size_t side : {7U, 8U, 29U, 30U}) {
    std::set<Count> distances;
    for (int done = 0; done < 3000; ++done) {
      distances.insert(count_swaps(any_board(choices, {side, side})));
    }
    EXPECT_EQ(distances.size(), (2 * axis_diameter(side)) + 2) << side;
  }
}

TEST(Generators, MixVerdictsUnderEveryKindOfRule) {
  constexpr int boards = 500;
  SeededChoices choices(test_seed());
  for (const Family family : Under{}.families()) {
    int unsolvable = 0;
    int needing_swaps = 0;
    for (int done = 0; done < boards; ++done) {
      const Puzzle puzzle = any_puzzle(choices, {{family}, {.max_side = 12}});
      ASSERT_EQ(family_of(puzzle), family);
      const Count swaps = plain_count(puzzle.board, puzzle.rules);
      unsolvable += swaps ? 0 : 1;
      needing_swaps += swaps > 0U ? 1 : 0;
    }
    EXPECT_GE(unsolvable, boards / 6);
    EXPECT_GE(needing_swaps, boards / 6);
  }
}

TEST(Generators, GiveEachKindOfGraphItsShare) {
  constexpr int graphs = 1000;
  constexpr std::size_t lines = 12;
  SeededChoices choices(test_seed());
  std::map<std::string, int> seen;
  for (int done = 0; done < graphs; ++done) {
    const Rules rules{.column_pairs = any_pairs(choices, lines)};
    const Referee referee({1, lines}, rules);
    const auto parts = referee.along(Axis::columns).parts();
    const std::size_t edges = referee.along(Axis::columns).edges().size();
    seen["a tree"] += parts.size() == 1 && edges == lines - 1 ? 1 : 0;
    seen["with cycles"] += edges + parts.size() > lines ? 1 : 0;
    seen["two parts that move"] +=
        std::ranges::count_if(parts, [](const auto& part) { return part.size() > 1; }) > 1 ? 1 : 0;
    seen["a pair twice"] += edges < rules.column_pairs->size() ? 1 : 0;
  }
  for (const auto& [kind, count] : seen) {
    EXPECT_GE(count, graphs / 20) << "under 5%: " << kind;
  }
}

TEST(Generators, ReachBothSidesOfEveryPowerOfTwoAndTheSizesBetween) {
  SeededChoices choices(test_seed());
  std::set<std::size_t> rows;
  std::set<std::size_t> columns;
  for (int done = 0; done < 20'000; ++done) {
    const Shape shape = any_shape(choices, {.max_side = max_lines}, 3);
    rows.insert(shape.rows);
    columns.insert(shape.columns);
  }
  for (std::size_t edge = 4; edge <= max_lines; edge *= 2) {
    for (const auto& sides : {rows, columns}) {
      EXPECT_TRUE(sides.contains(edge - 1) && sides.contains(edge) && sides.contains(edge + 1))
          << edge;
      EXPECT_LT(*sides.upper_bound(edge * 5 / 8), (edge * 7 / 8) + 1) << edge;
    }
  }
}

TEST(Generators, ReachCountsPastEveryInteger) {
  SeededChoices choices(test_seed());
  const auto most_swaps = [&](Family family) {
    Count most;
    for (int done = 0; done < 150; ++done) {
      const Puzzle puzzle = any_puzzle(choices, family, {1, max_lines});
      most = std::max(most, count_swaps(puzzle.board, puzzle.rules));
    }
    return most;
  };
  EXPECT_GT(most_swaps(Family::constrained), std::uint64_t{1} << 32U);
  EXPECT_GT(most_swaps(Family::cells_to_target), 1U << 16U);
}

TEST(Generators, EachClassOfInvalidInputIsInvalid) {
  SeededChoices choices(test_seed());
  constexpr Shape shape{5, 7};
  const auto share = [](const auto& is_invalid) {
    int invalid = 0;
    for (int done = 0; done < 100; ++done) {
      invalid += is_invalid() ? 1 : 0;
    }
    return invalid;
  };
  for (const CellDamage& damage : cell_damages()) {
    EXPECT_GE(share([&] {
                Cells cells = uniform_board(choices, shape).to_cells();
                damage.apply(choices, cells);
                return defect_of(cells).has_value();
              }),
              50)
        << damage.name;
  }
  for (const RuleDamage& damage : rule_damages()) {
    EXPECT_EQ(share([&] {
                Rules rules;
                damage.apply(choices, shape, rules);
                return defect_of(shape, rules).has_value();
              }),
              100)
        << damage.name;
  }
}

TEST(Generators, SearchPuzzlesReach26LinesAndStayEnumerable) {
  SeededChoices choices(test_seed());
  std::size_t most = 0;
  for (int done = 0; done < 3000; ++done) {
    const Puzzle puzzle = enumerable_puzzle(choices, Family::nearest, {.max_side = 1000});
    const Shape shape = shape_of(puzzle.board);
    ASSERT_LE(exhaustive_work(shape, puzzle.rules), max_exhaustive_work) << puzzle;
    most = std::max(most, puzzle.rules == Rules{} ? std::min(shape.rows, shape.columns) : 0);
  }
  EXPECT_EQ(most, 26U);
}

TEST(Properties, GiveUpWhenThePreconditionIsSeldomMet) {
  const Invariant seldom{.name = "seldom", .statement = "", .law = [](auto&, auto& puzzle) {
                           return puzzle.board.rows() == 30 ? held() : vacuous();
                         }};
  const PropertyRun run =
      run_property("seldom", check_of(seldom, classic_solver(moves_to_chessboard)));
  EXPECT_FALSE(run.passed || run.smallest);
}

}  // namespace
}  // namespace chessboard::properties
