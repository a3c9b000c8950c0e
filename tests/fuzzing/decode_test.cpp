#include "properties/fuzzing/decode.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <gtest/gtest.h>

#include "properties/invariants/invariant.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/reference/validity.hpp"

namespace chessboard::properties {
namespace {

using Input = std::vector<std::uint8_t>;

Domain every_family() { return {{under::all_and_nearest.begin(), under::all_and_nearest.end()}}; }

Input any_input(Choices& choices, std::size_t size) {
  Input input(size);
  std::ranges::generate(input, [&] { return static_cast<std::uint8_t>(choices.below(256)); });
  return input;
}

// Stored inputs rely on these meanings.
TEST(Decode, FollowsItsLayout) {
  EXPECT_EQ(decode_puzzle({}, every_family()), Puzzle{board_from_text("0")});
  Input input{0, 0, 4, 2, 0b0110, 0, 0, 0, 0, 0, 0, 0, 0, 0b10, 0, 0, 0, 0, 0, 0, 0, 0};
  EXPECT_EQ(decode_puzzle(input, every_family()), Puzzle{board_from_text("0110/1001")});
  input.insert(input.end(), {15, 255, 0, 0, 0, 4, 0, 2, 0, 0});  // A flip, and a pin.
  input[0] = 1;
  input[1] = 0b0110'0100;
  const Puzzle edited{board_from_text("0110/0001"), {.adjacent = true, .pinned_columns = {2}}};
  EXPECT_EQ(decode_puzzle(input, every_family()), edited);
  input.insert(input.end(), {1, 0, 0, 0, 3});  // Columns 0 and 3 are listed, and swap.
  input[0] = 2;                                // The rows have no list.
  input[1] = 0b0110'0000;
  const Puzzle listed{board_from_text("0110/1000"),
                      {.pinned_columns = {2}, .column_pairs = {{{0, 3}}}}};
  EXPECT_EQ(decode_puzzle(input, {{Family::listed_pairs}}), listed);
}

TEST(Decode, GivesAPuzzleOfTheDomainForAnyBytes) {
  SeededChoices choices(1);
  for (const Range range :
       {Range{}, Range{2, 30, true}, Range{80, 81, false}, Range{5, 5, false}}) {
    for (const Family family : under::all_and_nearest) {
      for (int done = 0; done < 100; ++done) {
        const Puzzle puzzle =
            decode_puzzle(any_input(choices, choices.below(97)), {{family}, range});
        ASSERT_TRUE(family_of(puzzle) == family && fits(range, shape_of(puzzle.board)) &&
                    !defect_of(shape_of(puzzle.board), puzzle.rules))
            << puzzle;
      }
    }
  }
}

TEST(Decode, MendsBothAxesUnlessToldNotTo) {
  SeededChoices choices(1);
  for (int done = 0; done < 1000; ++done) {
    Input input = any_input(choices, 27);
    input[1] |= 0x80U;
    input[22] = static_cast<std::uint8_t>(choices.below(14));  // Any edit but a flip.
    const Puzzle puzzle =
        decode_puzzle(input, {{Family::classic, Family::constrained, Family::listed_pairs}});
    ASSERT_TRUE(plain_count(puzzle.board, puzzle.rules)) << puzzle;
  }
}

TEST(Decode, AnyInputCanBeMadeSolvable) {
  SeededChoices choices(1);
  for (int done = 0; done < 1000; ++done) {
    Input input = any_input(choices, choices.between(2, 96));
    make_solvable(input);
    const Puzzle puzzle = decode_puzzle(input, {{Family::nearest}});
    ASSERT_TRUE(plain_count(puzzle.board, puzzle.rules)) << puzzle;
  }
}

TEST(Decode, ANewSideOrEditStaysInItsRoomAndKeepsTheOtherSide) {
  SeededChoices choices(1);
  const Domain domain{{Family::classic}};
  for (int done = 0; done < 1000; ++done) {
    Input input = any_input(choices, choices.below(40));
    const std::size_t size = choices.between(0, input.size());
    const Shape before = shape_of(decode_puzzle({input.data(), size}, domain).board);
    const bool side = choices.coin();
    const std::size_t new_size = (side ? with_new_side : with_new_edit)(choices, input, size);
    ASSERT_TRUE(size <= new_size && new_size <= input.size());
    const Shape after = shape_of(decode_puzzle({input.data(), new_size}, domain).board);
    const bool rows = before.rows == after.rows;
    const bool columns = before.columns == after.columns;
    ASSERT_TRUE(side ? rows || columns : rows && columns);
  }
}

TEST(Decode, NewRulesOrANewAxisKeepTheShape) {
  SeededChoices choices(1);
  const Domain domain{{Family::constrained}};
  int changed = 0;
  for (int done = 0; done < 1000; ++done) {
    Input input = any_input(choices, choices.between(4, 40));
    const Puzzle before = decode_puzzle(input, domain);
    const auto change = done % 2 == 0 ? with_new_rules : with_new_axis;
    ASSERT_EQ(change(choices, input, input.size()), input.size());
    const Puzzle after = decode_puzzle(input, domain);
    ASSERT_EQ(before.board.rows(), after.board.rows());
    ASSERT_EQ(before.board.columns(), after.board.columns());
    changed += before == after ? 0 : 1;
  }
  EXPECT_GT(changed, 600);
}

TEST(Decode, ABitOfAnAxisChangesAtMostTwoLines) {
  SeededChoices choices(1);
  for (int done = 0; done < 1000; ++done) {
    Input input = any_input(choices, 22);
    const Board before = decode_puzzle(input, {{Family::classic}}).board;
    input[choices.between(4, 12)] ^= static_cast<std::uint8_t>(1U << choices.below(8));
    const Board after = decode_puzzle(input, {{Family::classic}}).board;
    ASSERT_LE(differences(before, after), 2 * before.rows()) << before << '\n' << after;
  }
}

}  // namespace
}  // namespace chessboard::properties
