#include <climits>

#include <gtest/gtest.h>

#include "properties/core/describe.hpp"
#include "properties/generators/boards.hpp"
#include "properties/suite/property.hpp"
#include "properties/vector/vector_paths.hpp"

namespace chessboard::properties {
namespace {

Outcome all_paths_agree(const Puzzle& puzzle) {
  const Outcome scans = vector_paths_agree(puzzle.board, *puzzle.rules.target);
  return scans.is_broken() ? scans : vector_paths_agree(cells_of(*puzzle.rules.target));
}

TEST(VectorCode, AgreesOnGeneratedBoards) {
  expect_property("vector-code", all_paths_agree, {{Family::cells_to_target}}, 500);
}

void expect_held(const Outcome& outcome, const Board& board) {
  ASSERT_FALSE(outcome.is_broken()) << outcome.detail << '\n'
                                    << describe({board}) << '\n'
                                    << reproduce_command();
}

// The widest vector is 8 words, so 17 words cover none, one and two of them with every remainder.
TEST(VectorCode, SeesAFlipInEveryWordAtEveryLength) {
  for (std::size_t words = 1; words <= 17; ++words) {
    for (const std::size_t width : {(64 * words) - 1, 64 * words, (64 * words) + 1}) {
      const Board clean = farthest_board({3, width});
      expect_held(vector_paths_agree(clean, clean), clean);
      for (std::size_t back = 1; back <= width; back += back % 64 == 0 ? 1 : 63) {
        Board board = clean;
        board.flip(1 + (back % 2), width - back);
        expect_held(vector_paths_agree(board, clean), board);
      }
    }
  }
}

TEST(VectorCode, SeesEveryCellOfASmallBoardAtEveryWidth) {
  for (std::size_t width = 1; width <= 65; ++width) {
    const Board board = farthest_board({2, width});
    auto cells = cells_of(board);
    expect_held(vector_paths_agree(cells), board);
    for (auto& row : cells) {
      for (int& cell : row) {
        const int original = cell;
        for (const int wrong : {1 - original, width % 2 == 0 ? 2 + original : INT_MIN}) {
          cell = wrong;
          expect_held(vector_paths_agree(cells), board);
        }
        cell = original;
      }
    }
  }
}

}  // namespace
}  // namespace chessboard::properties
