#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include <chessboard/chessboard.hpp>

namespace {

using chessboard::Board;

// `cell(row, column, random number)` with the lines shuffled, so that no answer is free.
template <class Cell>
Board shuffled(std::size_t side, Cell cell) {
  std::mt19937_64 random;
  std::array<std::vector<std::size_t>, 2> orders;
  for (auto& order : orders) {
    for (std::size_t index = 0; index < side; ++index) {
      order.push_back(index);
      std::swap(order[index], order[random() % (index + 1)]);
    }
  }
  Board board(side, side);
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column) {
      board.set(row, column, cell(orders[0][row], orders[1][column], random()));
    }
  }
  return board;
}

Board random_board(std::size_t side) {
  return shuffled(side, [](auto, auto, auto number) { return number % 2 == 0; });
}
Board zeros() { return {30, 30}; }
Board identity() {
  return shuffled(30, [](auto row, auto column, auto) { return row == column; });
}
Board triangle() {
  return shuffled(30, [](auto row, auto column, auto) { return row < column; });
}
// Rows that are nearly alike defeat the filter, and odd sides have no inverse to leave out.
Board odd_sides() {
  return shuffled(
      29, [](auto, auto column, auto number) { return (column % 2 == 0) != (number % 30 == 0); });
}
Board flipped() {
  return shuffled(500, [](auto row, auto column, auto) {
    return ((row + column) % 2 == 0) != (row == column && row < 40);
  });
}

// A scalar enumeration that is given every saving: one even side of at most 32, no rules, wrong
// cells alone, each colouring without its inverse, and a counting sort.
#ifdef __x86_64__
[[gnu::target("popcnt")]]
#endif
std::uint64_t scalar_wrong_cells(const Board& board) {
  const std::size_t side = board.rows();
  std::uint64_t least = side * side;
  for (std::uint64_t colours = (std::uint64_t{1} << (side / 2)) - 1;
       (colours >> (side - 1)) == 0;) {
    std::array<std::uint8_t, 33> rows_at{};
    std::uint64_t total = 0;
    for (const std::uint64_t row : board.words()) {
      const auto distance = static_cast<std::size_t>(std::popcount(row ^ colours));
      ++rows_at[distance];
      total += distance;
    }
    std::uint64_t nearer_half = 0;
    for (std::size_t distance = 0, left = side / 2; left != 0; ++distance) {
      const std::size_t taken = std::min<std::size_t>(left, rows_at[distance]);
      nearer_half += taken * distance;
      left -= taken;
    }
    least = std::min(least, (2 * nearer_half) + (side * side / 2) - total);
    const std::uint64_t filled = colours | (colours - 1);
    colours = (filled + 1) | (((~filled & (filled + 1)) - 1) >> (std::countr_zero(colours) + 1));
  }
  return least;
}

template <bool adjacent = false>
void ours(benchmark::State& state, const Board& board) {
  for ([[maybe_unused]] auto iteration : state) {
    if (!chessboard::nearest(board, {.adjacent = adjacent}, [] { return true; }).exact) {
      state.SkipWithError("the search was not exact");
    }
  }
}

void against(benchmark::State& state, const Board& board) {
  const std::uint64_t expected = chessboard::nearest(board).wrong_cells;
  for ([[maybe_unused]] auto iteration : state) {
    if (scalar_wrong_cells(board) != expected) {
      state.SkipWithError("the two searches disagree");
    }
  }
}

void add(const char* name, void (*run)(benchmark::State&, const Board&), const Board& board) {
  benchmark::RegisterBenchmark(name, run, board)->UseRealTime()->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool registered = [] {
  add("nearest/ours", ours, random_board(28));
  add("nearest/against", against, random_board(28));
  add("nearest-30/random", ours, random_board(30));
  add("nearest-30/zeros", ours, zeros());
  add("nearest-30/identity", ours, identity());
  add("nearest-30/triangle", ours, triangle());
  add("nearest-30/odd-sides", ours, odd_sides());
  add("nearest-20/adjacent", ours<true>, random_board(20));
  add("nearest-500/flipped", ours, flipped());
  return true;
}();

}  // namespace
