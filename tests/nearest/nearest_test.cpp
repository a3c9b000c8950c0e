#include <gtest/gtest.h>
#include <hwy/highway.h>

#include <chrono>
#include <limits>
#include <ostream>
#include <stdexcept>
#include <thread>

#include <chessboard/chessboard.hpp>

#include "cases.hpp"
#include "nearest/bounds.hpp"
#include "nearest/descent.hpp"
#include "nearest/plain_enumeration.hpp"
#include "nearest/search.hpp"
#include "reference.hpp"

namespace chessboard::search {

// NOLINTNEXTLINE(misc-use-internal-linkage): GoogleTest finds it through its argument
std::ostream& operator<<(std::ostream& out, const Score& score) {
  return out << score.wrong_cells << " wrong after " << score.swaps << " swaps";
}

namespace {

using tests::Cases;
using tests::command_for;
using tests::Kind;
using tests::unsolvable_kinds;

const KeepSearching always = [] { return true; };
const KeepSearching never = [] { return false; };

KeepSearching for_slices(int slices) {
  return [slices]() mutable { return --slices > 0; };
}

Score reference(const Board& board, const Rules& rules) {
  const auto [wrong_cells, swaps] = tests::reference_nearest(board, rules);
  return {wrong_cells, swaps};
}

// The result is proved within the work allowed, and is the one expected.
void expect_exact(const Board& board, const Rules& rules, const KeepSearching& keep, Score least) {
  const Nearest found = nearest(board, rules, keep);
  EXPECT_EQ(find_flaw(board, rules, found), std::nullopt);
  EXPECT_TRUE(found.exact);
  EXPECT_EQ((Score{found.wrong_cells, found.moves.size()}), least);
}

template <class Enumeration>
Candidate run_out(const Problem& problem, Enumeration enumeration) {
  Budget budget(always);
  Candidate best = complete(problem, problem.few.unmoved());
  while (enumeration.step(best, budget)) {
  }
  return best;
}

Profile profile_for(const Problem& problem) {
  Budget budget(always);
  return profile_of(problem, budget).value();
}

// Every vector target, in both lane widths, finds one and the same candidate of the least score.
void expect_every_target_finds(const Problem& problem, Score least) {
  const Profile profile = profile_for(problem);
  const Candidate first = run_out(problem, VectorEnumeration(problem, profile));
  EXPECT_EQ(first.score, least);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(run_out(problem, VectorEnumeration(problem, profile)), first)
        << hwy::TargetName(target);
    if (Profile widened = profile; !std::exchange(widened.wide, true)) {
      EXPECT_EQ(run_out(problem, VectorEnumeration(problem, widened)).score, least)
          << hwy::TargetName(target) << ", wide";
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

std::uint64_t strip_bound(const Problem& problem) {
  Budget budget(always);
  StripBound strips(problem);
  while (strips.step(budget)) {
  }
  return strips.wrong_cells_at_least();
}

void expect_agreement(const Board& board, const Rules& rules) {
  SCOPED_TRACE(command_for(board, rules));
  const Score least = reference(board, rules);
  expect_exact(board, rules, always, least);
  const Problem problem(board, rules);
  if (problem.few.colourings() > 1) {
    expect_every_target_finds(problem, least);
  }
  EXPECT_LE(imbalance_bound(problem.few, problem.many), least);
  EXPECT_LE(imbalance_bound(problem.many, problem.few), least);
}

// Exact search

TEST(NearestExact, EverySizeUpTo10UnderAllRules) {
  Cases cases;
  for (std::size_t rows = 1; rows <= 10; ++rows) {
    for (std::size_t columns = 1; columns <= 10; ++columns) {
      for (const Kind kind : unsolvable_kinds) {
        const Board board = cases.board(kind, rows, columns);
        expect_agreement(board, {});
        const Rules rules = cases.rules(board);
        expect_agreement(board, rules);
        const Problem problem(board, rules);
        const Score least = reference(board, rules);
        EXPECT_EQ(run_out(problem, PlainEnumeration(problem)).score, least);
        EXPECT_LE(strip_bound(problem), least.wrong_cells) << command_for(board, rules);
      }
    }
  }
}

TEST(NearestExact, SidesFrom11To16) {
  Cases cases;
  for (const Kind kind : unsolvable_kinds) {
    const std::size_t side = kind == Kind::random || kind == Kind::identity ? 16 : 13;
    expect_agreement(cases.board(kind, side, side), {});
    for (std::size_t rows = 11; rows <= 16; ++rows) {
      const Board board = cases.board(kind, rows, 11 + cases.below(6));
      expect_agreement(board, cases.rules(board));
    }
  }
}

TEST(NearestExact, LongSidesAroundWordAndLaneLimits) {
  Cases cases;
  // At 6 cells a line, lanes widen after 2730 lines; a byte would overflow at 256.
  for (const std::size_t length : {31U, 32U, 33U, 63U, 64U, 65U, 128U, 129U, 257U, 2730U, 2731U}) {
    for (const Kind kind : {Kind::noisy, Kind::alike_rows}) {
      expect_agreement(cases.board(kind, length, 6), {});
      const Board board = cases.board(Kind::random, 5, length);
      expect_agreement(board, cases.rules(board));
    }
  }
  expect_agreement(cases.board(Kind::noisy, 33'001, 3), {});
}

TEST(NearestExact, PinsShrinkTheEnumeration) {
  Cases cases;
  for (const std::size_t side : {33U, 63U, 64U, 65U, 130U}) {
    for (const Kind kind : {Kind::random, Kind::noisy, Kind::triangle}) {
      const Board board = cases.board(kind, side, side + cases.below(3));
      Rules rules;
      cases.leave_free(board, kind == Kind::noisy ? Axis::rows : Axis::columns, 7, rules);
      expect_agreement(board, rules);
    }
  }
}

TEST(NearestExact, TooManyFreeLinesForAWordFallBackToThePlainEnumeration) {
  const Board board = Cases().board(Kind::random, 130, 12);
  Rules rules;
  for (std::size_t pin = 3; pin < board.rows(); pin += 2) {
    rules.pinned_rows.push_back(pin);
  }
  Budget budget(always);
  EXPECT_FALSE(profile_of(Problem(board, rules), budget));
  expect_exact(board, rules, always, reference(board, rules));
}

TEST(NearestExact, OneAxisAtAnySizeAsksForNoTime) {
  const Board board = Cases().board(Kind::random, 70'001, 3);
  for (const Rules& rules : {Rules{.moves = Moves::rows}, Rules{.pinned_columns = {1}}}) {
    expect_exact(board, rules, never, reference(board, rules));
  }
}

TEST(NearestExact, SolvableBoardsAskForNoTime) {
  const Board board = Cases().board(Kind::solvable, 100'001, 4);
  expect_exact(board, {}, never, {0, count_swaps(board).value()});
}

TEST(NearestThreads, NeitherThreadsNorBatchesChangeTheCandidate) {
  Cases cases;
  for (const Kind kind : unsolvable_kinds) {
    const Board board = cases.board(kind, 13, 140);
    SCOPED_TRACE(command_for(board, {}));
    const Problem problem(board, {});
    const Profile profile = profile_for(problem);
    const Candidate alone = run_out(problem, VectorEnumeration(problem, profile, {.threads = 1}));
    for (const std::size_t threads : {0U, 2U, 5U}) {
      EXPECT_EQ(run_out(problem, VectorEnumeration(problem, profile, {threads, 5000})), alone);
    }
  }
}

TEST(NearestThreads, OnlyTheCallersThreadIsAskedAndItMayThrow) {
  const Board board = Cases().board(Kind::random, 28, 28);
  const auto caller = std::this_thread::get_id();
  const KeepSearching give_up = [&]() -> bool {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    throw std::runtime_error("enough");
  };
  EXPECT_THROW(nearest(board, {}, give_up), std::runtime_error);
}

// Bounds and proofs

// Sparse flips on small boards fall on both sides of the proof's limit, and often right at it.
TEST(NearestBounds, OnlyTheBestCandidateStandsAlone) {
  Cases cases;
  int proved = 0;
  for (int round = 0; round < 1500; ++round) {
    const std::size_t rows = 2 + cases.below(7);
    Board board = cases.board(Kind::solvable, rows, 2 + cases.below(7));
    const Rules rules = round % 2 == 0 ? Rules{} : cases.rules(board);
    for (std::size_t flips = cases.below(7); flips != 0; --flips) {
      const std::size_t row = cases.below(rows);
      board.flip(row, cases.below(board.columns()));
    }
    const Problem problem(board, rules);
    const Score least = reference(board, rules);
    Budget budget(always);
    PlainEnumeration enumeration(problem);
    for (bool more = true; more;) {
      Candidate each{.score = {problem.cells(), 0}, .few = {}, .many = {}};
      more = enumeration.step(each, budget);
      if (stands_alone(problem, each, budget)) {
        ++proved;
        ASSERT_EQ(each.score, least) << command_for(board, rules);
      }
    }
  }
  EXPECT_GT(proved, 300);
}

TEST(NearestBounds, ALongerWayToTheSamePatternDoesNotStandAlone) {
  const Board board = Board::from_cells({{0, 1}, {1, 0}});
  const Problem problem(board, {});
  Budget budget(always);
  EXPECT_TRUE(stands_alone(problem, {{0, 0}, {0b10}, {0b10}}, budget));
  EXPECT_FALSE(stands_alone(problem, {{0, 1}, {0b01}, {0b10}}, budget));
  EXPECT_FALSE(stands_alone(problem, {{0, 1}, {0b10}, {0b01}}, budget));
}

TEST(NearestBounds, StripsCountEveryLoneFlip) {
  Cases cases;
  Board board = cases.board(Kind::solvable, 70, 67);
  cases.flip_apart(board, 67);
  EXPECT_EQ(strip_bound(Problem(board, {})), 67U);
}

TEST(NearestLarge, ASolvableBoardWithFlipsIsExactInTheFirstSlice) {
  Cases cases;
  for (const std::size_t side : {499U, 500U, 512U}) {
    Board board = cases.board(Kind::solvable, side, 500);
    // Pins on lines that the shortest solution leaves alone, so that it stays the shortest.
    const auto moves = std::get<Solution>(solve(board)).moves;
    Rules pinned{.pinned_rows = {0}};
    while (count_swaps(board, pinned) != moves.size()) {
      ++pinned.pinned_rows[0];
    }
    // And one that forces the way round, where there is one.
    const Rules forced{.pinned_columns = {std::get<LineSwap>(moves.back()).a}};
    const std::uint64_t forced_swaps = count_swaps(board, forced).value();
    cases.flip_apart(board, 40);
    expect_exact(board, {}, never, {40, moves.size()});
    expect_exact(board, pinned, never, {40, moves.size()});
    expect_exact(board, forced, never, {40, forced_swaps});
  }
}

TEST(NearestLarge, ThinlySpreadNoiseIsExactThoughItExceedsASide) {
  Cases cases;
  const Board solvable = cases.board(Kind::solvable, 200, 301);
  Board board = solvable;
  for (int round = 0; round < 20; ++round) {
    cases.flip_apart(board, 200);
  }
  const std::uint64_t flipped = [&] {
    std::uint64_t count = 0;
    for (std::size_t index = 0; index < board.words().size(); ++index) {
      count += hwy::PopCount(board.words()[index] ^ solvable.words()[index]);
    }
    return count;
  }();
  expect_exact(board, {}, never, {flipped, count_swaps(solvable).value()});
}

TEST(NearestLarge, ImbalanceSettlesAnEmptyBoard) {
  expect_exact(Board(101, 103), {}, never, {((101 * 103) - 1) / 2, 0});
}

TEST(NearestLarge, ARandomBoardIsNeverCalledExactAndGainsWithWork) {
  const Board board = Cases().board(Kind::random, 100, 120);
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

TEST(NearestLarge, DescentAloneFindsTheLeastWrongCells) {
  Cases cases;
  for (const Kind kind : unsolvable_kinds) {
    const Board board = cases.board(kind, 18, 19);
    const Problem problem(board, {});
    Budget budget(always);
    Candidate best = complete(problem, problem.few.unmoved());
    Descent descent(problem);
    for (int step = 0; step < 2000; ++step) {
      descent.step(best, budget);
    }
    EXPECT_EQ(best.score.wrong_cells, nearest(board, {}, always).wrong_cells);
  }
}

// Wherever the budget ends, what has been found is reachable and what has been proved is true.
TEST(NearestStopped, TheAnswerLiesBetweenFloorAndBest) {
  Cases cases;
  for (const Kind kind : {Kind::random, Kind::noisy, Kind::identity}) {
    const Board board = cases.board(kind, 14, 15);
    const Problem problem(board, {});
    const Score least = reference(board, {});
    int unproved = 0;
    for (std::uint64_t left = 1; left < 80'000; left += 1 + (left / 16)) {
      Budget budget(never);
      budget.spend(Budget::slice - left);
      const Outcome outcome = find_best(problem, budget, {.threads = 1, .batch_size = 64});
      EXPECT_LE(outcome.floor, least) << command_for(board, {});
      EXPECT_GE(outcome.best.score, least) << command_for(board, {});
      unproved += outcome.floor < outcome.best.score ? 1 : 0;
    }
    EXPECT_GT(unproved, 0);
  }
}

TEST(NearestStopped, TimeLimitsOfAnySize) {
  using Seconds = std::chrono::duration<double>;
  const Board board = Cases().board(Kind::random, 26, 26);  // more than one slice of work
  for (const double limit : {0.0, -1.0, std::numeric_limits<double>::quiet_NaN()}) {
    EXPECT_FALSE(nearest(board, {}, Seconds{limit}).exact) << limit;
  }
  for (const double limit : {1e10, std::numeric_limits<double>::infinity()}) {
    EXPECT_TRUE(nearest(board, {}, Seconds{limit}).exact) << limit;
  }
}

TEST(NearestRefuses, RulesThatItCannotSearchUnder) {
  const Board board(2, 3);
  EXPECT_THROW(nearest(board, {.moves = Moves::cells}), std::invalid_argument);
  EXPECT_THROW(nearest(board, {.adjacent = true}), std::invalid_argument);
  EXPECT_THROW(nearest(board, {.pinned_rows = {2}}), std::invalid_argument);
  EXPECT_THROW(nearest(board, {.target = board}), std::invalid_argument);
}

}  // namespace
}  // namespace chessboard::search
