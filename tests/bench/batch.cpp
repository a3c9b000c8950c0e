// A batch of 30 x 30 JSON lines: reading and solving them, against only parsing them.

#include <random>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <chessboard/solve.hpp>

#include "io/read.hpp"

namespace {

constexpr std::size_t side = 30;
constexpr std::size_t line_count = 500;

std::vector<int> balanced_colours(std::mt19937_64& engine) {
  std::vector<int> colours(side);
  for (std::size_t index = 0; index < side; ++index) {
    colours[index] = static_cast<int>(index % 2);
    std::swap(colours[index], colours[engine() % (index + 1)]);
  }
  return colours;
}

/// Solvable boards, so that the solver looks at every cell.
std::vector<std::string> json_lines() {
  std::mt19937_64 engine(1);
  std::vector<std::string> lines;
  while (lines.size() < line_count) {
    const auto rows = balanced_colours(engine);
    std::vector<std::vector<int>> board(side, balanced_colours(engine));
    for (std::size_t row = 0; row < side; ++row) {
      for (int& cell : board[row]) {
        cell ^= rows[row];
      }
    }
    lines.push_back(nlohmann::json(board).dump() + '\n');
  }
  return lines;
}

void read_and_solve(benchmark::State& state) {
  std::string text;
  for (const std::string& line : json_lines()) {
    text += line;
  }
  for ([[maybe_unused]] auto iteration : state) {
    chessboard::io::Batch batch(text, "batch");
    while (const auto board = batch.next()) {
      benchmark::DoNotOptimize(chessboard::count_swaps(*board).value());
    }
  }
}

void parse_with_nlohmann(benchmark::State& state) {
  const auto lines = json_lines();
  for ([[maybe_unused]] auto iteration : state) {
    for (const std::string& line : lines) {
      benchmark::DoNotOptimize(nlohmann::json::parse(line));
    }
  }
}

BENCHMARK(read_and_solve)->Name("batch/ours");
BENCHMARK(parse_with_nlohmann)->Name("batch/against");

}  // namespace
