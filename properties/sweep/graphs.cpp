#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "properties/generators/pairs.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/invariants/catalogue.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

std::string refusal_of(const Puzzle& puzzle) {
  try {
    return puzzle.nearest ? words(nearest(puzzle.board, puzzle.rules, [] { return true; }))
                          : words(solve(puzzle.board, puzzle.rules));
  } catch (const std::logic_error& refusal) {
    return refusal.what();
  }
}

}  // namespace

std::vector<std::vector<LinePair>> every_graph(std::size_t places) {
  std::vector<std::vector<LinePair>> graphs(1);
  for (const LinePair pair : all_pairs(places)) {
    for (std::size_t index = graphs.size(); index-- > 0;) {
      graphs.push_back(graphs[index]);
      graphs.back().push_back(pair);
    }
  }
  return graphs;
}

std::uint64_t on_a_graph(std::size_t places, const std::vector<LinePair>& pairs) {
  std::uint64_t puzzles = 0;
  for (const bool adjacent : {false, true}) {
    for (std::size_t pin = 0; pin <= places; ++pin) {
      Rules rules{.adjacent = adjacent, .column_pairs = pairs};
      rules.pinned_columns.assign(pin < places ? 1 : 0, pin);
      puzzles += every_board({1, places}, rules);
    }
  }
  puzzles += every_board({places, 2}, {.row_pairs = pairs});
  // Two rows of a line have three prices, and so ties between some lines and not others.
  puzzles += every_nearest({places <= 4 ? 2U : 1U, places}, {.column_pairs = pairs});
  return puzzles;
}

std::uint64_t large_flows(Shape shape, Family family, bool against_boost) {
  SeededChoices choices((shape.rows << 32U) + shape.columns);
  const Board goal = chessboard_of(shape, false);
  const Board one_side =
      board_of(shape, [&](auto, auto column) { return 2 * column < shape.columns; });
  std::vector<Puzzle> puzzles;
  if (family == Family::adjacent_cells) {
    const Rules rules{.moves = Moves::cells, .adjacent = true};
    Rules to_one_side = rules;
    to_one_side.target = one_side;
    puzzles = {{one_side, rules},
               {scattered_cells(choices, goal), rules},
               {scattered_cells(choices, goal), to_one_side}};
  }
  while (puzzles.size() < 4) {
    puzzles.push_back(any_puzzle(choices, family, shape));
  }
  for (const Puzzle& puzzle : puzzles) {
    const bool solvable = plainly_solvable(puzzle.board, puzzle.rules);
    expect(invariant_named("certified"), puzzle, solvable);  // unless the moves are too many
    if (against_boost) {
      expect_judged("plain-solver", puzzle, solvable);
    }
  }
  return puzzles.size();
}

std::uint64_t long_graphs() {
  constexpr std::size_t past = (std::size_t{1} << 16U) + 2;
  const auto line = [](std::size_t length, const auto& cell) {
    return board_of({1, length}, [&](std::size_t, std::size_t column) { return cell(column); });
  };
  std::vector<LinePair> couples;
  std::vector<LinePair> alike;
  for (std::size_t first = 0; first < 2 * past; first += 2) {
    couples.push_back({first, first + 1});
    alike.push_back({first - (first / 2 % 2), first - (first / 2 % 2) + 2});
  }
  alike.back() = {(2 * past) - 2, (2 * past) - 1};
  std::vector<LinePair> halves = all_pairs(std::size_t{1} << 18U, true);
  halves.erase(halves.begin() + (1U << 17U) - 1);

  const Board start = line(past, [](std::size_t column) { return column == 0; });
  const Board end = line(past, [](std::size_t column) { return column + 1 == past; });
  const Board late = line(2 * past, [](std::size_t column) {
    return column < (2 * past) - 4 ? column % 4 / 2 != column % 2 : column < (2 * past) - 2;
  });
  const Board far = board_of({2, past}, [](std::size_t row, std::size_t column) {
    return column < 4 || (column + 4 < past && (column % 2 == 1) == (row == 0 || column != 100));
  });
  const std::vector<std::pair<const char*, Puzzle>> all{
      // A single one walks the whole way.
      {"certified", {start, {.moves = Moves::cells, .adjacent = true, .target = end}}},
      // Only the last parts are in the way. And two parts are each wrong by just 2^16.
      {"certified", {late, {.column_pairs = couples}}},
      {"certified",
       {line(1U << 18U, [](std::size_t column) { return column < 1U << 17U; }),
        {.column_pairs = halves}}},
      // The search's ties and chains, and its colourings where only the last lines can change.
      {"nearest-sieve", {late, {.column_pairs = couples}, true}},
      {"nearest-sieve", {far, {.adjacent = true}, true}},
      {"nearest-sieve", {product("0110", row_by_row(late)), {.column_pairs = alike}, true}},
      {"replay", {far, {.adjacent = true}, true}}};
  for (const auto& [invariant, puzzle] : all) {
    const bool solvable = plainly_solvable(puzzle.board, puzzle.rules);
    expect_judged(invariant, puzzle, solvable);
    if (!puzzle.nearest) {
      expect_judged(invariant, transposed(puzzle), solvable);
    }
  }
  return all.size();
}

// On a chain the answer has a formula, and a sorted line takes more than 2^32 swaps.
std::uint64_t graphs_at_their_limit() {
  const Board line = board_of({1, max_graph_places},
                              [](auto, auto column) { return column < max_graph_places / 2; });
  const Count swaps = plain_count(line, {.adjacent = true});
  const Rules cells{.moves = Moves::cells, .adjacent = true};
  for (const Rules& rules : {cells, Rules{.column_pairs = all_pairs(max_graph_places, true)}}) {
    if (const Count found = count_swaps(line, rules); found != swaps) {
      expect("general-method",
             broken("the formula gives ", to_text(swaps), ", and the flow ", to_text(found)),
             {line});
    }
  }
  const Board wide(1, max_graph_places + 1);
  const Rules no_pairs{.row_pairs = all_pairs(0), .column_pairs = all_pairs(0)};
  const Board uneven = board_of({2, 20'000}, [](auto row, auto column) {
    return row == 0 ? column < 10'000 : column > 10'000;
  });
  const std::vector<std::pair<Puzzle, std::string_view>> refused{
      {{Board(17, 61'681), cells}, "has 1048577 cells"},
      {{wide, no_pairs}, "has 1048577 columns"},
      {{transposed(wide), no_pairs}, "has 1048577 rows"},
      {{wide, {.adjacent = true}, true}, "has 1048577 columns"},
      {{transposed(wide), {.adjacent = true}, true}, "has 1048577 rows"},
      {{uneven, {.adjacent = true}, true}, "too many to list"}};
  for (const auto& [puzzle, reason] : refused) {
    if (const std::string said = refusal_of(puzzle); said.find(reason) == std::string::npos) {
      expect("valid-input", broken("it says \"", said, "\", and not \"", reason, '"'), puzzle);
    }
  }
  return 2 + refused.size();
}

}  // namespace chessboard::properties::sweep
