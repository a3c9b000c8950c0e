// A property is only as good as its boards. These tests measure the boards themselves, so a
// generator cannot pass by its name alone.

#include <functional>
#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "properties/generators/boards.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/suite/property.hpp"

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
  EXPECT_GE(seen["solvable"], boards / 2) << reproduce_command();
  for (const auto& [kind, count] : seen) {
    EXPECT_GE(count, boards / 50) << "under 2%: " << kind << '\n' << reproduce_command();
  }
}

TEST(Generators, ReachEveryDistanceUpToTheDiameter) {
  SeededChoices choices(test_seed());
  for (const std::size_t side : {7U, 8U, 29U, 30U}) {
    std::set<Count> distances;
    for (int done = 0; done < 3000; ++done) {
      distances.insert(count_swaps(any_board(choices, {side, side})));
    }
    EXPECT_EQ(distances.size(), (2 * axis_diameter(side)) + 2) << side << reproduce_command();
  }
}

TEST(Generators, MixVerdictsUnderEveryKindOfRule) {
  constexpr int boards = 500;
  SeededChoices choices(test_seed());
  for (const Family family :
       {Family::constrained, Family::cells_to_target, Family::cells_to_chessboard}) {
    int unsolvable = 0;
    int needing_swaps = 0;
    for (int done = 0; done < boards; ++done) {
      const Puzzle puzzle = any_puzzle(choices, {{family}, {.max_side = 12}});
      ASSERT_EQ(family_of(puzzle), family);
      const Count swaps = plain_count(puzzle.board, puzzle.rules);
      unsolvable += swaps ? 0 : 1;
      needing_swaps += swaps > 0U ? 1 : 0;
    }
    EXPECT_GE(unsolvable, boards / 6) << reproduce_command();
    EXPECT_GE(needing_swaps, boards / 6) << reproduce_command();
  }
}

TEST(Properties, GiveUpWhenThePreconditionIsSeldomMet) {
  const auto only_at_side_30 = [](const Puzzle& puzzle) {
    return puzzle.board.rows() == 30 ? held() : vacuous();
  };
  EXPECT_TRUE(run_property(only_at_side_30, {{Family::classic}}, 50, test_seed()).gave_up);
}

}  // namespace
}  // namespace chessboard::properties
