#include "generate/test_set.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "generate/features.hpp"
#include "properties/faulty/faulty.hpp"
#include "properties/generators/boards.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::cli {
namespace {

using properties::FaultySolver;

bool exposes(const Board& board, const FaultySolver& faulty) {
  try {
    return faulty.solver.count(board, {}) != properties::plain_count(board, {});
  } catch (const std::exception&) {
    return true;
  }
}

/// Whether it is wrong on a square of 2 to 30, as far as many boards of every class can tell.
bool is_wrong_in_range(const FaultySolver& faulty) {
  properties::SeededChoices choices(0);
  for (int draw = 0; draw < 1000; ++draw) {
    const std::size_t side = draw % 2 == 0 ? 30 : choices.between(2, 29);
    if (exposes(properties::any_board(choices, {side, side}), faulty)) {
      return true;
    }
  }
  return false;
}

TEST(TestSet, ExposesEveryFaultySolverThatIsWrongInTheRange) {
  std::vector<FaultySolver> solvers = properties::faulty_classic_solvers();
  std::erase_if(solvers, [](const FaultySolver& faulty) { return !is_wrong_in_range(faulty); });
  ASSERT_GE(solvers.size(), 16U);
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const std::vector<Board> boards = test_set(default_test_count, seed);
    for (const FaultySolver& faulty : solvers) {
      EXPECT_TRUE(
          std::ranges::any_of(boards, [&](const Board& one) { return exposes(one, faulty); }))
          << faulty.name << " passes `chessboard generate --seed " << seed << "`";
    }
  }
}

TEST(TestSet, HasTwoFlipsInALineAtEachPowerOfTwo) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Features all;
    for (const Board& board : test_set(default_test_count, seed)) {
      all.merge(features_of(board, std::nullopt));
    }
    EXPECT_EQ(std::ranges::count_if(all, [](auto& one) { return one.starts_with("two strays"); }),
              10)
        << seed;
  }
}

TEST(TestSet, Of250HasTwoFlipsInALineAtEveryDistance) {
  std::set<std::pair<std::size_t, std::size_t>> distances;
  for (const Board& board : test_set(250, 1)) {
    std::vector<Cell> strays;
    for (std::size_t cell = 0; cell < properties::cells_in(board); ++cell) {
      const auto [r, c] = Cell{cell / board.columns(), cell % board.columns()};
      if ((board.at(0, 0) != board.at(r, 0)) != (board.at(0, c) != board.at(r, c))) {
        strays.push_back({r, c});
      }
    }
    if (strays.size() == 2) {
      distances.emplace(strays[1].row - strays[0].row, strays[1].column - strays[0].column);
    }
  }
  for (std::size_t distance = 1; distance <= 28; ++distance) {
    EXPECT_TRUE(distances.contains({0, distance}) && distances.contains({distance, 0})) << distance;
  }
}

}  // namespace
}  // namespace chessboard::cli
