#include "proofs/model/model.hpp"

#include <set>
#include <stdexcept>
#include <tuple>

#include <chessboard/rapidcheck.hpp>

#include "proofs/model/invariant.hpp"
#include "properties/rapidcheck/property.hpp"
#include "properties/self_tests/library.hpp"

namespace chessboard::model {
namespace {

using namespace properties;

const bool registered =
    add_tests(__FILE__, __LINE__, "Library", std::array{check_under_test(laws::coq_model())});

TEST(Model, AgreesWithTheLibraryUnderAllRulesAcrossTheWordBoundary) {
  // The kind of move; whether adjacent, pinned and with a target; and whether solvable.
  std::set<std::tuple<Moves, bool, bool, bool, bool>> seen;
  using enum Family;
  const Solver noted{.count =
                         [&](const Board& board, const Rules& rules) {
                           const bool pinned =
                               !rules.pinned_rows.empty() || !rules.pinned_columns.empty();
                           const Count swaps = chessboard::count_swaps(board, rules);
                           seen.emplace(rules.moves, rules.adjacent, pinned,
                                        rules.target.has_value(), swaps.has_value());
                           return swaps;
                         },
                     .solve = solve,
                     .families = {classic, constrained, cells_to_target, cells_to_chessboard},
                     .range = {.min_side = 63, .max_side = 70}};
  Solver constraints_only = noted;
  constraints_only.families = {constrained};
  for (const Solver& solver : {noted, constraints_only}) {
    ASSERT_TRUE(run_property("across the word", check_of(laws::coq_model(), solver)).passed);
  }
  constexpr std::size_t kinds_of_rules = (3 * 2 * 2) + 2;
  EXPECT_EQ(seen.size(), 2 * kinds_of_rules) << "the generator left out some rules or verdict";
}

// The answers are those of Examples.v, so a rule that the bridge dropped would show here.
TEST(Model, AnswersAsItDoesInsideCoq) {
  const Board strip = board_from_text("1000001111");
  EXPECT_EQ(model::count_swaps(strip, {}), 2U);
  EXPECT_EQ(model::count_swaps(strip, {.moves = Moves::columns}), 2U);
  EXPECT_EQ(model::count_swaps(strip, {.adjacent = true}), 7U);
  EXPECT_EQ(model::count_swaps(strip, {.pinned_columns = {7}}), 3U);
  EXPECT_EQ(model::count_swaps(strip, {.adjacent = true, .pinned_columns = {7}}), std::nullopt);
  EXPECT_EQ(model::count_swaps(board_from_text("0110/0110/1001/1001"), {.moves = Moves::rows}),
            std::nullopt);
  EXPECT_EQ(model::count_swaps(board_from_text("10/10"), {.moves = Moves::cells}), 1U);
  EXPECT_EQ(model::count_swaps(board_from_text("110/001/010"),
                               {.moves = Moves::cells, .target = board_from_text("001/010/110")}),
            3U);
}

TEST(Model, ChecksClaimsAsItDoesInsideCoq) {
  const Board halves = board_from_text("0011");
  const Solution detour{{LineSwap{Axis::columns, 0, 2}, LineSwap{Axis::columns, 0, 1}},
                        {.columns = {{1, 0, 2, 0}, {0, 0, 0, 2}}}};
  EXPECT_TRUE(accepts(halves, {.column_pairs = {{{0, 1}, {0, 2}}}}, detour));
  EXPECT_FALSE(accepts(halves, {.column_pairs = {{{0, 1}, {0, 2}, {1, 2}}}}, detour));
  const PinnedLines left{.axis = Axis::columns, .parts = {{{0, 1}, {0, 1}}}};
  EXPECT_TRUE(accepts(halves, {.column_pairs = {{{0, 1}, {2, 3}}}}, left));
  EXPECT_FALSE(accepts(halves, {.column_pairs = {{{0, 1}, {1, 2}}}}, left));
}

TEST(Model, TakesBoardsUpToItsLimitAndRulesThatFit) {
  EXPECT_EQ(model::count_swaps(Board(256, max_cells / 256), {.moves = Moves::cells}), std::nullopt);
  EXPECT_THROW(model::count_swaps(Board(1, max_cells + 1), {}), std::length_error);
  EXPECT_THROW(model::count_swaps(Board(2, 2), {.pinned_rows = {2}}), std::invalid_argument);
}

}  // namespace
}  // namespace chessboard::model
