#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "properties/generators/boards.hpp"
#include "properties/reference/lines.hpp"

namespace {
std::size_t allocations = 0;

using Row = std::array<int, 1U << 16U>;
std::array<Row, 2> shared_rows;
// While this is set, it serves every allocation of its size. So 2^32 cells fit in one row's room.
Row* shared_row = nullptr;

void release(void* memory) {
  if (memory != &shared_rows.front() && memory != &shared_rows.back()) {
    std::free(memory);
  }
}
}  // namespace

// Out of line, or g++ takes the free() for a mismatch with new.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (shared_row != nullptr && size == sizeof(Row)) {
    return shared_row;
  }
  if (void* memory = std::malloc(size)) {
    return memory;
  }
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { release(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  release(memory);
}

namespace chessboard {
namespace {

TEST(Counting, AllocatesNothing) {
  for (const std::size_t side : {4U, 8U, 30U, 64U}) {
    const std::size_t at_start = allocations;
    const Board board = properties::farthest_board({side, side});
    const Board unsolvable(side, side);
    const auto cells = board.to_cells();
    const std::size_t before = allocations;
    ASSERT_GT(before, at_start) << "allocations are not being counted";
    const int swaps = moves_to_chessboard(cells);
    const bool answered = count_swaps(board) && !count_swaps(unsolvable);
    EXPECT_EQ(allocations, before) << "side " << side;
    EXPECT_TRUE(answered && swaps > 0);
  }
}

TEST(MinSwaps, AllocatesNothingAtAnySize) {
  using properties::Shape;
  for (const Shape shape : {Shape{2, 1}, Shape{4, 4}, Shape{8, 8}, Shape{30, 30}, Shape{66, 65},
                            Shape{2, 10'000}, Shape{10'000, 2}}) {
    const auto from = properties::chessboard_of(shape, false).to_cells();
    const auto to = properties::chessboard_of(shape, true).to_cells();
    const auto blank = Board(shape.rows, shape.columns).to_cells();
    const std::size_t before = allocations;
    const std::array swaps{min_swaps(from, to), min_swaps(from, from), min_swaps(from, blank)};
    EXPECT_EQ(allocations, before) << shape.rows << " x " << shape.columns;
    EXPECT_EQ(swaps, (std::array{static_cast<int>(shape.rows * shape.columns / 2), 0, -1}));
  }
}

properties::Cells square_of(Row& row) {
  shared_row = &row;
  properties::Cells cells(row.size(), std::vector<int>(row.size()));
  shared_row = nullptr;
  return cells;
}

TEST(MinSwaps, CountsPast32Bits) {
  auto& [from_row, to_row] = shared_rows;
  auto from = square_of(from_row);
  const auto to = square_of(to_row);
  from_row.fill(1);
  EXPECT_EQ(min_swaps(from, to), -1) << "2^32 ones are not none";
  const std::size_t half = from_row.size() / 2;
  std::fill_n(from_row.begin(), half, 0);
  std::fill_n(to_row.begin(), half, 1);
  EXPECT_THROW(min_swaps(from, to), std::overflow_error);
  from.back() = std::vector<int>(from_row.begin(), from_row.end());  // A row of its own.
  std::swap(from.back().front(), from.back().back());
  EXPECT_EQ(min_swaps(from, to), std::numeric_limits<int>::max());
}

}  // namespace
}  // namespace chessboard
