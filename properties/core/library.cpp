#include "properties/core/library.hpp"

#include <chrono>
#include <stdexcept>
#include <string>

#include "properties/core/describe.hpp"

namespace chessboard::properties {
namespace {

constexpr Range any_size{.max_side = max_lines};
// Many times what the hardest generated puzzle needs.
constexpr int most_slices = 1000;

Count count_of(int swaps) {
  if (swaps < -1) {
    throw std::range_error(words("it returned ", swaps));
  }
  return swaps == -1 ? Count{} : Count{swaps};
}

Count count_by_solve(const Board& board, const Rules& rules) {
  try {
    return swaps_in(solve(board, rules));
  } catch (const TooManyMoves& refusal) {
    return refusal.swaps;
  }
}

Count count_by_min_swaps(const Board& board, const Rules& rules) {
  return count_of(min_swaps(cells_of(board), cells_of(rules.target.value())));
}

Nearest finished(Nearest found) {
  if (!found.exact) {
    throw std::runtime_error(words("with ample time the search gave ", found));
  }
  return found;
}

Nearest nearest_by_slices(const Board& board, const Rules& rules) {
  int slices = 0;
  return finished(nearest(board, rules, [&] { return ++slices < most_slices; }));
}

Nearest nearest_by_clock(const Board& board, const Rules& rules) {
  return finished(nearest(board, rules, std::chrono::minutes{10}));
}

}  // namespace

Solver classic_solver(std::function<int(Cells&)> moves_to_chessboard, Range range) {
  const auto count = [function = std::move(moves_to_chessboard)](const Board& board, const Rules&) {
    Cells cells = cells_of(board);
    return count_of(function(cells));
  };
  return {.count = count, .range = range};
}

std::span<const Function> library_functions() {
  using enum Family;
  static const std::vector counting{
      classic, constrained, cells_to_target, cells_to_chessboard, listed_pairs, adjacent_cells};
  static const std::vector searching{nearest, nearest_on_a_graph};
  static const std::vector<Function> functions{
      {"count_swaps", {.count = count_swaps, .families = counting, .range = any_size}},
      {"solve", {.count = count_by_solve, .solve = solve, .families = counting, .range = any_size}},
      {"moves_to_chessboard", classic_solver(moves_to_chessboard, any_size)},
      {"min_swaps",
       {.count = count_by_min_swaps, .families = {cells_to_target}, .range = any_size}},
      {"nearest", {.nearest = nearest_by_slices, .families = searching, .range = any_size}},
      {"nearest (timed)", {.nearest = nearest_by_clock, .families = searching, .range = any_size}},
  };
  return functions;
}

const Solver& library() {
  using enum Family;
  static const Solver solver{
      .count = count_swaps,
      .solve = solve,
      .nearest = nearest_by_slices,
      .families = {classic, constrained, cells_to_target, cells_to_chessboard, nearest,
                   listed_pairs, adjacent_cells, nearest_on_a_graph},
      .range = any_size};
  return solver;
}

}  // namespace chessboard::properties
