// Each faulty solver is caught by the invariant that it names, and RapidCheck shrinks the failure
// to a board of the smallest size.

#include <algorithm>
#include <map>
#include <stdexcept>

#include <gtest/gtest.h>

#include "properties/faulty/faulty.hpp"
#include "properties/rapidcheck/property.hpp"
#include "properties/reference/lines.hpp"
#include "properties/suite/seed.hpp"

namespace chessboard::properties {
namespace {

Check check_that_catches(const FaultySolver& faulty) {
  return check_of(invariant_named(faulty.caught_by), faulty.solver);
}

class Faulty : public testing::TestWithParam<std::size_t> {};

TEST_P(Faulty, IsCaught) {
  const FaultySolver& faulty = faulty_solvers()[GetParam()];
  const PropertyRun run = run_property(std::string(faulty.name), check_that_catches(faulty));
  ASSERT_TRUE(run.smallest);
  EXPECT_EQ(cells_in(run.smallest->board), faulty.smallest_cells) << *run.smallest;
}

INSTANTIATE_TEST_SUITE_P(
    Solver, Faulty,
    testing::Range<std::size_t>(0, faulty_solvers().size() - faulty_needle_solvers().size()),
    [](const auto& test) { return test_name(faulty_solvers()[test.param].name); });

TEST(Needles, AreWrongOnTheirBoards) {
  Board row = product("01", alternating('0', 32));
  for (std::size_t column = 0; column < 32; ++column) {
    row.set(0, column, ((0xC0DE'F00DU >> column) & 1U) != 0);
  }
  const Board blank(13, 41);
  Board one_cell = blank;
  one_cell.flip(7, 29);
  const std::map<std::string_view, Puzzle> puzzles{
      {"needle-row", {row}},
      {"needle-pin", {chessboard_of({47, 23}, false), {.pinned_rows = {19}}}},
      {"needle-counts", {product("0111111", Line(9, '1'))}},
      {"needle-cell", {blank, {.moves = Moves::cells, .target = one_cell}}}};
  for (const FaultySolver& needle : faulty_needle_solvers()) {
    EXPECT_TRUE(check_that_catches(needle).on(puzzles.at(needle.name)).is_broken()) << needle.name;
  }
}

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
