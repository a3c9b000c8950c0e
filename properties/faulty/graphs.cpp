#include <algorithm>

#include "properties/faulty/faulty.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

Count pairs_ignored(const Board& board, const Rules& rules) {
  return count_swaps(board, {rules.moves, rules.adjacent, rules.pinned_rows, rules.pinned_columns});
}

Count paths_cost_one(const Board& board, const Rules& rules) {
  return count_swaps(board, rules) ? pairs_ignored(board, rules) : Count{};
}

Count last_pair_dropped(const Board& board, const Rules& rules) {
  Rules fewer = rules;
  if (fewer.column_pairs && !fewer.column_pairs->empty()) {
    fewer.column_pairs->pop_back();
  }
  return count_swaps(board, fewer);
}

/// The least that `cost` makes of the way to any goal with as many ones.
template <std::uint64_t (*cost)(const Board&, const Board&)>
Count to_the_nearer_goal(const Board& board, const Rules& rules) {
  Count least;
  for (const Board& goal : goals(shape_of(board), rules)) {
    if (ones_in(goal) == ones_in(board)) {
      least = std::min(least.value_or(UINT64_MAX), cost(board, goal));
    }
  }
  return least;
}

std::vector<Cell> ones_only_in(const Board& here, const Board& not_here) {
  std::vector<Cell> cells;
  for (std::size_t row = 0; row < here.rows(); ++row) {
    for (std::size_t column = 0; column < here.columns(); ++column) {
      if (here.at(row, column) && !not_here.at(row, column)) {
        cells.push_back({row, column});
      }
    }
  }
  return cells;
}

std::uint64_t gap_between(std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); }

std::uint64_t distance_in_order(const std::vector<Cell>& ones, const std::vector<Cell>& gaps,
                                std::size_t Cell::* along) {
  std::uint64_t steps = 0;
  for (std::size_t index = 0; index < ones.size(); ++index) {
    steps += gap_between(ones[index].*along, gaps[index].*along);
  }
  return steps;
}

std::uint64_t in_reading_order(const Board& board, const Board& goal) {
  const std::vector<Cell> ones = ones_only_in(board, goal);
  const std::vector<Cell> gaps = ones_only_in(goal, board);
  return distance_in_order(ones, gaps, &Cell::row) + distance_in_order(ones, gaps, &Cell::column);
}

std::uint64_t shadows_only(const Board& board, const Board& goal) {
  std::vector<Cell> ones = ones_only_in(board, goal);
  std::vector<Cell> gaps = ones_only_in(goal, board);
  std::uint64_t swaps = 0;
  for (const auto along : {&Cell::row, &Cell::column}) {
    std::ranges::sort(ones, {}, along);
    std::ranges::sort(gaps, {}, along);
    swaps += distance_in_order(ones, gaps, along);
  }
  return swaps;
}

Answer one_potential(const Board& board, const Rules& rules) {
  Answer answer = solve(board, rules);
  if (auto* solution = std::get_if<Solution>(&answer)) {
    solution->potentials.cells.back() = solution->potentials.cells.front();
  }
  return answer;
}

/// A swap at a distance becomes a walk there and a walk back.
Nearest nearest_walked(const Board& board, const Rules& rules) {
  if (rules != Rules{.moves = rules.moves, .adjacent = true}) {
    return exact_nearest(board, rules);
  }
  Nearest found = exact_nearest(board, {.moves = rules.moves});
  std::vector<Move> walk;
  for (const Move& move : found.moves) {
    const auto [axis, a, b] = std::get<LineSwap>(move);
    for (std::size_t step = 0; step + 1 < 2 * (b - a); ++step) {
      const std::size_t upper = b - gap_between(step, b - a - 1);
      walk.emplace_back(LineSwap{axis, upper - 1, upper});
    }
  }
  found.moves = std::move(walk);
  return found;
}

}  // namespace

std::vector<FaultySolver> faulty_graph_solvers() {
  using enum Family;
  return {
      {"pairs-ignored",
       "lets any two lines swap, listed or not",
       "pinned-lines",
       3,
       {.count = pairs_ignored, .families = {listed_pairs}}},
      {"paths-cost-one",
       "charges one swap between any two lines that a path of pairs joins",
       "potential",
       3,
       {.count = paths_cost_one, .families = {listed_pairs}}},
      {"last-pair-dropped",
       "stops reading the pairs of columns one too soon",
       "verdict-kept",
       3,
       {.count = last_pair_dropped, .families = {listed_pairs}}},
      {"in-reading-order",
       "sends the k-th misplaced one to the k-th cell that lacks one, which is right only in a "
       "single line",
       "plain-solver",
       6,
       {.count = to_the_nearer_goal<in_reading_order>, .families = {adjacent_cells}}},
      {"shadows-only",
       "carries the ones to their rows and to their columns as two separate puzzles",
       "zero",
       4,
       {.count = to_the_nearer_goal<shadows_only>, .families = {adjacent_cells}}},
      {"one-potential",
       "finds the fewest swaps, but gives the same potential for both chessboards",
       "certified",
       3,
       {.count = count_swaps, .solve = one_potential, .families = {adjacent_cells}}},
      {"nearest-walked",
       "searches with swaps at any distance, and then makes each of them in steps",
       "nearest-minimal",
       4,
       {.nearest = nearest_walked, .families = {nearest_on_a_graph}}},
  };
}

}  // namespace chessboard::properties
