#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "properties/fuzzing/mutator.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/self_tests/validity.hpp"

namespace chessboard::properties {
namespace {

using Input = std::vector<std::uint8_t>;

FuzzDomain domain_of(const Domain& domain) {
  return {.families = domain.families,
          .range = domain.range,
          .first_families = domain.families,
          .limit = &FamilyEntry::quick_side};
}

Puzzle decode_puzzle(Bytes bytes, const FuzzDomain& domain) {
  const Recipe recipe = read_recipe(bytes, domain);
  return entry_of(recipe.family).decode(recipe);
}

FuzzDomain only(const std::vector<Family>& families) { return domain_of({families}); }
FuzzDomain every_family() { return only(Under{.nearest = Is::either}.families()); }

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
  EXPECT_EQ(decode_puzzle(input, only({Family::listed_pairs})), listed);
}

TEST(Decode, GivesAPuzzleOfTheDomainForAnyBytes) {
  SeededChoices choices(1);
  for (const Range range :
       {Range{}, Range{2, 30, true}, Range{80, 81, false}, Range{5, 5, false}}) {
    for (const Family family : all_families()) {
      for (int done = 0; done < 100; ++done) {
        const Puzzle puzzle =
            decode_puzzle(any_input(choices, choices.below(97)), domain_of({{family}, range}));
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
        decode_puzzle(input, only({Family::classic, Family::constrained, Family::listed_pairs}));
    ASSERT_TRUE(plain_count(puzzle.board, puzzle.rules)) << puzzle;
  }
}

TEST(Decode, FollowsTheTaggedLayout) {
  Input input{0xC4, 0xE5, 0x5B, 0x0A, 1, 0, 0b0110'0100, 4, 0, 2, 0};
  input.insert(input.end(), {0b0110, 0, 0, 0, 0, 0, 0, 0, 0, 0b10, 0, 0, 0, 0, 0, 0, 0, 0});
  input.insert(input.end(), {15, 255, 255, 0, 0, 0, 0, 0, 0, 4, 0, 0, 2, 0, 0, 0, 0, 0});
  const Puzzle edited{board_from_text("0110/0001"), {.adjacent = true, .pinned_columns = {2}}};
  EXPECT_EQ(decode_puzzle(input, every_family()), edited);
}

TEST(Decode, TaggedBytesMeanTheSameInEveryDomain) {
  SeededChoices choices(1);
  for (int done = 0; done < 1000; ++done) {
    const Input input = any_input(choices, choices.below(97));
    EXPECT_EQ(
        decode_puzzle(tagged_bytes(read_recipe(input, every_family())), only({Family::classic})),
        decode_puzzle(input, every_family()));
  }
}

TEST(Mutator, ReachesEveryFamilyAndBothEndsOfTheRangeAndStaysInItsRoom) {
  const FuzzDomain domain{.families = Under{.graph = Is::no}.families(),
                          .range = {3, 300},
                          .first_families = {Family::classic}};
  const MutateBytes unchanged = [](std::uint8_t*, std::size_t size, std::size_t) { return size; };
  std::set<Family> families;
  std::set<std::size_t> sides;
  int solvable = 0;
  Input room(192);
  std::size_t size = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    size = mutate(room, size, seed, domain, unchanged);
    ASSERT_LE(size, room.size());
    const Puzzle puzzle = decode_puzzle({room.data(), size}, domain);
    families.insert(family_of(puzzle));
    sides.insert({puzzle.board.rows(), puzzle.board.columns()});
    solvable += plainly_solvable(puzzle.board, puzzle.rules) ? 1 : 0;
  }
  EXPECT_EQ(families.size(), domain.families.size());
  EXPECT_EQ(std::pair(*sides.begin(), *sides.rbegin()), std::pair(3UL, 300UL));
  EXPECT_GT(solvable, 1000);
}

TEST(Decode, ABitOfAnAxisChangesAtMostTwoLines) {
  SeededChoices choices(1);
  for (int done = 0; done < 1000; ++done) {
    Input input = any_input(choices, 22);
    const Board before = decode_puzzle(input, only({Family::classic})).board;
    input[choices.between(4, 12)] ^= static_cast<std::uint8_t>(1U << choices.below(8));
    const Board after = decode_puzzle(input, only({Family::classic})).board;
    ASSERT_LE(differences(before, after), 2 * before.rows()) << before << '\n' << after;
  }
}

}  // namespace
}  // namespace chessboard::properties
