#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "properties/generators/boards.hpp"

namespace {
std::size_t allocations = 0;
}

// Out of line, or g++ takes the free() for a mismatch with new.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) {
    return memory;
  }
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace chessboard {
namespace {

TEST(Counting, AllocatesNothing) {
  for (const std::size_t side : {4U, 8U, 30U, 64U}) {
    const std::size_t at_start = allocations;
    const Board board = properties::farthest_board({side, side});
    const Board unsolvable(side, side);
    const auto cells = properties::cells_of(board);
    const std::size_t before = allocations;
    ASSERT_GT(before, at_start) << "allocations are not being counted";
    const int swaps = moves_to_chessboard(cells);
    const bool answered = count_swaps(board) && !count_swaps(unsolvable);
    EXPECT_EQ(allocations, before) << "side " << side;
    EXPECT_TRUE(answered && swaps > 0);
  }
}

}  // namespace
}  // namespace chessboard
