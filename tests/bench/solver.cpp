#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include "baselines.hpp"
#include "properties/generators/boards.hpp"

namespace chessboard {
namespace {

using Cells = std::vector<std::vector<int>>;

std::vector<Cells> four_solvable_boards(std::size_t side) {
  properties::SeededChoices choices(1);
  std::vector<Cells> boards;
  while (boards.size() < 4) {  // Few enough to stay in the first-level cache.
    const Board board = properties::any_board(choices, {side, side});
    if (count_swaps(board) > 0U) {
      boards.push_back(board.to_cells());
    }
  }
  return boards;
}

void small_boards(benchmark::State& state, std::size_t side, int (*solver)(const Cells&)) {
  const std::vector<Cells> boards = four_solvable_boards(side);
  for (const Cells& cells : boards) {
    if (solver != bench::read_rows && solver(cells) != moves_to_chessboard(cells)) {
      state.SkipWithError("the two solvers disagree");
    }
  }
  std::size_t next = 0;
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(solver(boards[next++ % 4]));
  }
}

void small_pairs(benchmark::State& state, int (*solver)(const Cells&, const Cells&)) {
  const std::vector<Cells> boards = four_solvable_boards(30);  // Each has 450 ones.
  if (solver(boards[0], boards[1]) != min_swaps(boards[0], boards[1])) {
    state.SkipWithError("the two solvers disagree");
  }
  std::size_t next = 0;
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(solver(boards[next], boards[next + 1]));
    next = 2 - next;
  }
}

/// Rows and columns that go 0011 0011..., or the inverse: solvable, so every word must be read.
Board huge_board(std::size_t side, bool invert) {
  std::vector<Board::Word> words(side * side / Board::word_bits);
  for (std::size_t index = 0; index < words.size(); ++index) {
    const bool second_kind = (index * Board::word_bits / side) % 4 >= 2;
    words[index] = second_kind != invert ? 0x3333'3333'3333'3333 : 0xCCCC'CCCC'CCCC'CCCC;
  }
  return {side, side, std::move(words)};
}

void huge_lines(benchmark::State& state, bool only_read) {
  static const Board board = huge_board(65'536, false);
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(only_read ? bench::read_all(board.words())
                                       : count_swaps(board).value());
  }
}

void huge_cells(benchmark::State& state, bool only_read) {
  static const Board board = huge_board(32'768, false);
  static const Rules rules{.moves = Moves::cells, .target = huge_board(32'768, true)};
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(only_read ? bench::read_both(board.words(), rules.target->words())
                                       : count_swaps(board, rules).value());
  }
}

[[maybe_unused]] const bool registered = [] {
  for (const std::size_t side : {4U, 8U, 30U}) {
    const std::string work = "small-" + std::to_string(side);
    benchmark::RegisterBenchmark((work + "/ours").c_str(), small_boards, side, moves_to_chessboard);
    benchmark::RegisterBenchmark((work + "/against").c_str(), small_boards, side,
                                 bench::usual_solution);
  }
  benchmark::RegisterBenchmark("small-30/read", small_boards, 30U, bench::read_rows);
  benchmark::RegisterBenchmark("pair-30/ours", small_pairs, min_swaps);
  benchmark::RegisterBenchmark("pair-30/against", small_pairs, bench::usual_min_swaps);
  benchmark::RegisterBenchmark("huge-lines/ours", huge_lines, false);
  benchmark::RegisterBenchmark("huge-lines/against", huge_lines, true);
  benchmark::RegisterBenchmark("huge-cells/ours", huge_cells, false);
  benchmark::RegisterBenchmark("huge-cells/against", huge_cells, true);
  return true;
}();

}  // namespace
}  // namespace chessboard
