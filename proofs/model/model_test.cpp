#include "proofs/model/model.hpp"

#include <set>
#include <stdexcept>
#include <tuple>

#include <gtest/gtest.h>

#include "proofs/model/agreement.hpp"
#include "properties/suite/property.hpp"

namespace chessboard::model {
namespace {

using properties::board_from_text;
using properties::expect_property;

TEST(Model, AgreesWithTheLibraryAtAnySize) {
  expect_property(agreement, library_agrees, {.families = proved_families()}, 2000);
}

TEST(Model, AgreesWithTheLibraryUnderAllRulesAcrossTheWordBoundary) {
  // The kind of move; whether adjacent, pinned and with a target; and whether solvable.
  std::set<std::tuple<Moves, bool, bool, bool, bool>> seen;
  const auto law = [&](const properties::Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    const bool pinned = !rules.pinned_rows.empty() || !rules.pinned_columns.empty();
    const bool solvable = chessboard::count_swaps(puzzle.board, rules).has_value();
    seen.emplace(rules.moves, rules.adjacent, pinned, rules.target.has_value(), solvable);
    return library_agrees(puzzle);
  };
  constexpr properties::Range sides{.min_side = 63, .max_side = 70};
  expect_property(agreement, law, {proved_families(), sides}, 300);
  expect_property(agreement, law, {{properties::Family::constrained}, sides}, 800);
  if (!HasFailure()) {
    constexpr std::size_t kinds_of_rules = (3 * 2 * 2) + 2;
    EXPECT_EQ(seen.size(), 2 * kinds_of_rules) << "the generator left out some rules or verdict";
  }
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

TEST(Model, TakesBoardsUpToItsLimitAndRulesThatFit) {
  EXPECT_EQ(model::count_swaps(Board(256, max_cells / 256), {.moves = Moves::cells}), std::nullopt);
  EXPECT_THROW(model::count_swaps(Board(1, max_cells + 1), {}), std::length_error);
  EXPECT_THROW(model::count_swaps(Board(2, 2), {.pinned_rows = {2}}), std::invalid_argument);
}

}  // namespace
}  // namespace chessboard::model
