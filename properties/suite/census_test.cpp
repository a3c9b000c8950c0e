#include <map>
#include <vector>

#include <gtest/gtest.h>

#include "properties/reference/oracle.hpp"

namespace chessboard::properties {
namespace {

TEST(Census, TheOracleAndTheLibraryGiveTheKnownHistograms) {
  const std::map<std::size_t, std::vector<int>> histograms{{2, {2}},
                                                           {3, {2, 8, 8}},
                                                           {4, {2, 8, 8}},
                                                           {5, {2, 24, 84, 72, 18}},
                                                           {6, {2, 36, 162}},
                                                           {7, {2, 48, 360, 880, 840, 288, 32}},
                                                           {8, {2, 64, 584, 1152, 648}}};
  for (const auto& [side, expected] : histograms) {
    std::vector<int> by_oracle(expected.size());
    std::vector<int> by_library(expected.size());
    for (const auto& [vertex, distance] : solvable_boards({side, side}, {})) {
      ++by_oracle.at(distance);
      ++by_library.at(count_swaps(board_at(vertex, {side, side})).value());
    }
    EXPECT_EQ(by_oracle, expected) << "side " << side;
    EXPECT_EQ(by_library, expected) << "side " << side;
  }
}

}  // namespace
}  // namespace chessboard::properties
