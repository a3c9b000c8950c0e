// Every public function, called from two threads at once on the same boards and rules. Built by the
// preset `thread`, ThreadSanitizer then sees any memory that two calls share, even if no answer
// suffers. The integer sanitizers are on too, so some puzzles are large enough for a key to wrap.

#include <barrier>
#include <cstdlib>
#include <functional>
#include <future>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "properties/core/evidence.hpp"
#include "properties/core/text.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/generators/tamper.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

/// What each function gave, or threw.
using Results = std::map<std::string_view, std::string>;

// The threads start each call together. ThreadSanitizer forgets old accesses, and any lock taken in
// between, such as that of an exception, would put two calls in order and so hide their race.
Results ask_every_function(const Puzzle& puzzle, std::barrier<>& together) {
  const Board& board = puzzle.board;
  const Rules& rules = puzzle.rules;
  Results results;
  const auto ask = [&](std::string_view function, const auto& call) {
    together.arrive_and_wait();
    try {
      results[function] += text_of(call());
    } catch (const std::logic_error& refusal) {
      results[function] += refusal.what();
    }
  };
  const auto judge = [&](const auto& claim) {
    SeededChoices choices(cells_in(board));
    for (const auto& told : {claim, tampered(choices, puzzle, claim)}) {
      ask("find_flaw", [&] { return find_flaw(board, rules, told).value_or(""); });
    }
    return claim;
  };
  const Progress watch = [](double /*done*/) {};
  const KeepSearching one_slice = [] { return false; };
  if (puzzle.nearest) {
    ask("nearest", [&] { return judge(nearest(board, rules, one_slice)); });
    ask("nearest (timed)", [&] { return nearest(board, rules, std::chrono::seconds{0}); });
    ask("count_nearest", [&] { return count_nearest(board, rules, one_slice).swaps; });
    return results;
  }
  ask("count_swaps", [&] { return to_text(count_swaps(board, rules)); });
  ask("solve", [&] { return judge(solve(board, rules)); });
  if (cells_in(board) > 20'000) {
    return results;
  }
  ask("count_swaps", [&] { return to_text(count_swaps_with_progress(board, rules, watch)); });
  ask("solve", [&] { return solve_with_progress(board, rules, watch); });
  const Cells cells = board.to_cells();
  ask("moves_to_chessboard", [&] { return moves_to_chessboard(cells); });
  ask("min_swaps", [&] { return min_swaps(cells, rules.target.value_or(board).to_cells()); });
  ask("Board", [&] {
    Board copy = Board::from_cells(cells);
    copy.apply(LineSwap{Axis::rows, 0, board.rows() - 1});
    copy.apply(LineSwap{Axis::columns, 0, board.columns() - 1});
    return copy;
  });
  ask("from_cells", [&] { return Board::from_cells({{0, 1}, {1, 2}}); });
  ask("Board", [&] { return board.at(board.rows(), 0); });
  ask("validate", [&] {
    refuse_conflicts(rules, true);
    validate(Board(1, 1), rules);
    return true;
  });
  return results;
}

std::vector<Puzzle> shared_puzzles(std::uint64_t seed) {
  SeededChoices choices(seed);
  std::vector<Puzzle> puzzles;
  for (const Family family : all_families()) {
    for (int left = 60; left > 0; --left) {
      puzzles.push_back(any_puzzle(choices, {{family}}));
    }
    const Traits traits = entry_of(family).traits;
    // The search has other methods for these sizes, and the vector code other loops.
    for (const Shape shape : {Shape{22, 22}, Shape{64, 50}, Shape{3, 1600}}) {
      if (!traits.graph || !traits.nearest || shape.rows != 3) {
        puzzles.push_back(any_puzzle(choices, family, shape));
      }
    }
    for (const Shape shape : {Shape{2, 70'001}, Shape{70'001, 1}}) {
      if (!traits.graph && (!traits.nearest || shape.rows == 2)) {
        puzzles.push_back(any_puzzle(choices, family, shape));
      }
    }
  }
  constexpr std::size_t lines = 1U << 17U;
  Board far = chessboard_of({1, lines}, false);
  far.apply(LineSwap{Axis::columns, lines - 4, lines - 1});
  const Rules ring{
      .column_pairs = {{{lines - 4, 1}, {1, lines - 1}, {lines - 1, 2}, {2, lines - 4}}}};
  puzzles.push_back({far, ring});
  puzzles.push_back({far, ring, true});
  // More than 2^32 swaps.
  puzzles.push_back({board_of({1, 2 * lines}, [](auto, auto column) { return column < lines; }),
                     {.adjacent = true}});
  return puzzles;
}

int run_on_two_threads(std::uint64_t seed) {
  const std::vector<Puzzle> puzzles = shared_puzzles(seed);
  std::barrier together(2);
  const auto ask_all = [&] {
    std::vector<Results> results;
    results.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) {
      results.push_back(ask_every_function(puzzle, together));
    }
    together.arrive_and_drop();
    return results;
  };
  std::future<std::vector<Results>> other = std::async(std::launch::async, ask_all);
  const std::vector<Results> first = ask_all();
  const std::vector<Results> second = other.get();
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    for (const auto& [function, result] : first[index]) {
      if (second[index].at(function) != result) {
        std::cout << function << " gives one thread " << result << ", and the other "
                  << second[index].at(function) << ", on this " << puzzles[index] << '\n';
        return 1;
      }
      count_evidence({"threaded", function});
    }
  }
  return 0;
}

}  // namespace
}  // namespace chessboard::properties

int main() {
  const char* const seed = std::getenv("CHESSBOARD_SEED");
  return chessboard::properties::run_on_two_threads(
      seed != nullptr ? std::strtoull(seed, nullptr, 10) : 1);
}
