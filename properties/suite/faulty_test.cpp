// Each faulty solver is caught by the invariant that it names, on a board of the smallest size.

#include <algorithm>
#include <iostream>
#include <stdexcept>

#include <gtest/gtest.h>

#include "properties/core/describe.hpp"
#include "properties/core/evidence.hpp"
#include "properties/faulty/faulty.hpp"
#include "properties/suite/property.hpp"

namespace chessboard::properties {
namespace {

class Faulty : public testing::TestWithParam<std::size_t> {};

TEST_P(Faulty, IsCaught) {
  const FaultySolver& faulty = faulty_solvers()[GetParam()];
  const Invariant& invariant = invariant_named(faulty.caught_by);
  const Trial trial =
      run_property([&](const Puzzle& puzzle) { return hold(invariant, faulty.solver, puzzle); },
                   domain_of(invariant, faulty.solver), 5000, test_seed());
  ASSERT_TRUE(trial.smallest) << reproduce_command();
  EXPECT_EQ(cells_in(trial.smallest->board), faulty.smallest_cells)
      << describe(*trial.smallest) << '\n'
      << reproduce_command();
  std::cout << faulty.name << " breaks " << invariant.name << " on "
            << to_json(trial.smallest->board) << '\n';
  count_evidence("faulty", invariant.name);
}

INSTANTIATE_TEST_SUITE_P(Solver, Faulty, testing::Range<std::size_t>(0, faulty_solvers().size()),
                         [](const auto& test) {
                           return test_name(faulty_solvers()[test.param].name);
                         });

Count ask(std::string_view name, const std::string& board, const Rules& rules = {}) {
  return faulty_solver_named(name).solver.count(board_from_text(board), rules);
}

TEST(FalseClaims, FailOnTheirCounterexamples) {
  EXPECT_EQ(ask("inverse-unchecked", "01/11"), 0U);
  EXPECT_THROW(ask("inverse-unchecked", "00/01"), std::out_of_range);
  EXPECT_EQ(ask("frequencies-reversed", "01/10"), Count{});
  EXPECT_EQ(ask("differing-cells", "01", {.moves = Moves::cells, .target = board_from_text("10")}),
            2U);
}

TEST(PublishedFaults, FailOnTheirCounterexamples) {
  for (const auto& [name, board] :
       {std::pair{"rows-uncounted", "001/001/001"}, std::pair{"sums-only", "001/011/110"},
        std::pair{"subset-of-mask", "00/10"}, std::pair{"no-lower-bound", "00/00"},
        std::pair{"odd-rejected", "001/001/110"}}) {
    EXPECT_NE(ask(name, board), count_swaps(board_from_text(board))) << name;
  }
}

TEST(FindCounterexample, PassesARightSolverAndNamesAWrongOnesFault) {
  EXPECT_EQ(find_counterexample(classic_solver(moves_to_chessboard), test_seed(), 50),
            std::nullopt);
  const auto report = find_counterexample(classic_solver([](auto&) { return -1; }), test_seed());
  EXPECT_TRUE(report.value_or("").starts_with("broken invariant: solvable"));
  EXPECT_NE(report.value_or("").find("board, 2 x 2"), std::string::npos);
  EXPECT_NE(find_counterexample(classic_solver([](auto&) { return -2; })), std::nullopt);
  EXPECT_THROW(find_counterexample(Solver{}), std::invalid_argument);
}

}  // namespace
}  // namespace chessboard::properties
