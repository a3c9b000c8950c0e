// What the nearest search promises about its effort, its threads and its limits. That its answers
// are right is the catalogue's business: see properties/invariants.

#include <chrono>
#include <limits>
#include <stdexcept>
#include <thread>

#include <gtest/gtest.h>

#include "nearest/bounds.hpp"
#include "nearest/descent.hpp"
#include "nearest/profile.hpp"
#include "nearest/reply.hpp"
#include "properties/generators/boards.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/self_tests/library.hpp"
#include "properties/self_tests/searches.hpp"
#include "properties/self_tests/searching.hpp"

namespace chessboard::search {
namespace {

using namespace properties;

class NearestSearch : public testing::Test {
 protected:
  static KeepSearching for_slices(int slices) {
    return [slices]() mutable { return --slices > 0; };
  }

  static void expect_exact_at_once(const Board& board, const Rules& rules, Nearness least) {
    const Nearest found = nearest(board, rules, for_slices(1));
    EXPECT_EQ(find_flaw(board, rules, found), std::nullopt);
    EXPECT_TRUE(found.exact);
    EXPECT_EQ(interval_of(found).at_most, least);
  }

  /// Flips `count` cells, no two in a line.
  static void flip_apart(Board& board, std::size_t count, std::size_t shift = 0) {
    for (std::size_t index = 0; index < count; ++index) {
      board.flip(index, (index + shift) % board.columns());
    }
  }

  SeededChoices choices{1};
  const KeepSearching always = [] { return true; };
};

TEST_F(NearestSearch, TooManyFreeLinesForAWordFallBackToTheScalarEnumeration) {
  const Board board = uniform_board(choices, {130, 12});
  Rules rules;
  for (std::size_t pin = 3; pin < board.rows(); pin += 2) {
    rules.pinned_rows.push_back(pin);
  }
  Budget budget(always);
  EXPECT_FALSE(profile_of(Problem(board, rules), budget));
  expect_exact_at_once(board, rules, exhaustive_nearest(board, rules));
}

TEST_F(NearestSearch, OneAxisAtAnySizeAsksForNoTime) {
  const Board board = uniform_board(choices, {70'001, 3});
  for (const Rules& rules : {Rules{.moves = Moves::rows}, Rules{.pinned_columns = {1}}}) {
    expect_exact_at_once(board, rules, exhaustive_nearest(board, rules));
  }
}

TEST_F(NearestSearch, SolvableBoardsAskForNoTime) {
  const Board board = solvable_board(choices, {100'001, 4});
  expect_exact_at_once(board, {}, {0, count_swaps(board).value()});
}

TEST_F(NearestSearch, SolvableBoardsAskForNoTimeHoweverOftenAPairIsListed) {
  std::vector<LinePair> pairs;
  for (int copy = 0; copy < 1200; ++copy) {
    pairs.insert(pairs.end(), {{0, 1}, {1, 2}, {2, 3}});
  }
  expect_exact_at_once(board_from_text("0110/0110/1001/1001"),
                       {.row_pairs = pairs, .column_pairs = pairs}, {0, 2});
}

TEST_F(NearestSearch, ASortedTableTakesNoFlowAndItsSwapsAreOnlyCounted) {
  const Board board = board_of({100'000, 4}, [](std::size_t row, std::size_t column) {
    return (((row / 6250) >> (3 - column)) & 1U) != 0;
  });
  const NearestCount found = count_nearest(board, {.adjacent = true}, for_slices(500));
  EXPECT_TRUE(found.exact);
  EXPECT_EQ(found.wrong_cells, exhaustive_nearest(board, {}).wrong_cells);
  EXPECT_THROW(nearest(board, {.adjacent = true}, always), TooManyMoves);
}

TEST_F(NearestSearch, ALongFlowIsEndedAndTheBoardIsStillSolved) {
  const auto [board, rules, unused] = laws::with_a_flow(choices, 250);
  int asked = 0;
  const Nearest found = nearest(board, rules, [&] { return ++asked < 0; });
  EXPECT_EQ(asked, 1);
  EXPECT_EQ(find_flaw(board, rules, found), std::nullopt);
  EXPECT_EQ(found.wrong_cells, 0U);
  EXPECT_FALSE(found.exact);
}

TEST_F(NearestSearch, AFlowTellsItsProgressAndEndsIfThatThrows) {
  const Puzzle puzzle = laws::with_a_flow(choices, 250);
  std::vector<double> told;
  const Progress give_up = [&](double done) {
    told.push_back(done);
    if (told.size() % 20 == 0) {
      throw std::runtime_error("enough");
    }
  };
  EXPECT_THROW(count_swaps_with_progress(puzzle.board, puzzle.rules, give_up), std::runtime_error);
  EXPECT_TRUE(std::ranges::is_sorted(told) && told.back() > 0 && told.back() < 1);
  EXPECT_THROW(solve_with_progress(puzzle.board, puzzle.rules, give_up), std::runtime_error);
}

// This is the test that ThreadSanitizer is run for.
TEST_F(NearestSearch, NeitherThreadsNorBatchesChangeTheCandidate) {
  for (int round = 0; round < 12; ++round) {
    const Puzzle puzzle{search_board(choices, {13, 140}, {}), {}, true};
    const Outcome outcome = check_named(library_checks(), "nearest-vector").on(puzzle);
    EXPECT_TRUE(outcome.is_held()) << outcome.detail << '\n' << puzzle;
  }
}

TEST_F(NearestSearch, OnlyTheCallersThreadIsAskedAndItMayThrow) {
  const auto caller = std::this_thread::get_id();
  const KeepSearching give_up = [&]() -> bool {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    throw std::runtime_error("enough");
  };
  EXPECT_THROW(nearest(uniform_board(choices, {28, 28}), {}, give_up), std::runtime_error);
}

TEST_F(NearestSearch, ALongerWayToTheSamePatternDoesNotStandAlone) {
  const Board board = Board::from_cells({{0, 1}, {1, 0}});
  const Problem problem(board, {});
  Budget budget(always);
  EXPECT_TRUE(stands_alone(problem, {{0, 0}, {0b10}, {0b10}}, budget));
  EXPECT_FALSE(stands_alone(problem, {{0, 1}, {0b01}, {0b10}}, budget));
  EXPECT_FALSE(stands_alone(problem, {{0, 1}, {0b10}, {0b01}}, budget));
}

TEST_F(NearestSearch, ASolvableBoardWithFlipsIsExactInTheFirstSlice) {
  for (const std::size_t side : {499U, 500U, 512U}) {
    Board board = solvable_board(choices, {side, 500});
    // A pin on a line that the shortest solution leaves alone, and one that forces the way round.
    const auto moves = std::get<Solution>(solve(board)).moves;
    Rules pinned{.pinned_rows = {0}};
    while (count_swaps(board, pinned) != moves.size()) {
      ++pinned.pinned_rows[0];
    }
    const Rules forced{.pinned_columns = {std::get<LineSwap>(moves.back()).a}};
    const std::uint64_t forced_swaps = count_swaps(board, forced).value();
    flip_apart(board, 40);
    expect_exact_at_once(board, {}, {40, moves.size()});
    expect_exact_at_once(board, pinned, {40, moves.size()});
    expect_exact_at_once(board, forced, {40, forced_swaps});
  }
}

TEST_F(NearestSearch, ThinlySpreadNoiseIsExactThoughItExceedsASide) {
  Board board = solvable_board(choices, {200, 301});
  const std::uint64_t swaps = count_swaps(board).value();
  for (std::size_t shift = 0; shift < 20; ++shift) {
    flip_apart(board, 200, 15 * shift);
  }
  expect_exact_at_once(board, {}, {4000, swaps});
}

TEST_F(NearestSearch, ImbalanceSettlesAnEmptyBoard) {
  expect_exact_at_once(Board(101, 103), {}, {((101 * 103) - 1) / 2, 0});
}

TEST_F(NearestSearch, ARandomBoardIsNeverCalledExactAndGainsWithWork) {
  const Board board = uniform_board(choices, {100, 120});
  int asked = 0;
  const Nearest brief = nearest(board, {}, [&] { return ++asked < 0; });
  const Nearest longer = nearest(board, {}, for_slices(6));
  EXPECT_EQ(asked, 1);
  EXPECT_FALSE(brief.exact || longer.exact);
  EXPECT_EQ(find_flaw(board, {}, brief), std::nullopt);
  EXPECT_EQ(find_flaw(board, {}, longer), std::nullopt);
  EXPECT_LE(longer.wrong_cells, brief.wrong_cells);
  EXPECT_GT(longer.wrong_cells_at_least, brief.wrong_cells_at_least);
  EXPECT_GT(longer.wrong_cells_at_least, longer.wrong_cells * 4 / 5);
  EXPECT_EQ(nearest(board, {}, for_slices(6)), longer);
}

TEST_F(NearestSearch, DescentAloneFindsTheLeastWrongCells) {
  for (int round = 0; round < 6; ++round) {
    const Board board = search_board(choices, {18, 19}, {});
    const Problem problem(board, {});
    Budget budget(always);
    Candidate best = complete(problem, problem.few.unmoved());
    Descent descent(problem);
    for (int step = 0; step < 2000; ++step) {
      descent.step(best, budget);
    }
    EXPECT_EQ(best.score.wrong_cells, exhaustive_nearest(board, {}).wrong_cells) << board;
  }
}

TEST_F(NearestSearch, TakesTimeLimitsOfAnySize) {
  using Seconds = std::chrono::duration<double>;
  const Board board = uniform_board(choices, {26, 26});  // more than one slice of work
  for (const double limit : {0.0, -1.0, std::numeric_limits<double>::quiet_NaN()}) {
    EXPECT_FALSE(nearest(board, {}, Seconds{limit}).exact) << limit;
  }
  for (const double limit : {1e10, std::numeric_limits<double>::infinity()}) {
    EXPECT_TRUE(nearest(board, {}, Seconds{limit}).exact) << limit;
  }
}

}  // namespace
}  // namespace chessboard::search
