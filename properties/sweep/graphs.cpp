#include <algorithm>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "properties/generators/pairs.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/self_tests/searching.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

std::string refusal_of(const Puzzle& puzzle) {
  try {
    return puzzle.nearest ? text_of(nearest(puzzle.board, puzzle.rules, laws::always))
                          : text_of(solve(puzzle.board, puzzle.rules));
  } catch (const std::logic_error& refusal) {
    return refusal.what();
  }
}

/// Without a solution, the law only compares the verdicts, and does not count the case.
void expect_replayed(const Puzzle& puzzle, bool solvable) {
  if (solvable) {
    expect_judged("replay", puzzle, solvable);
  } else {
    expect("replay", puzzle, solvable);
  }
}

constexpr std::size_t past = (std::size_t{1} << 16U) + 2;

using Runs = std::initializer_list<std::pair<std::string_view, std::size_t>>;

/// Each pattern so many times.
Line repeated(Runs runs) {
  Line row;
  for (const auto& [pattern, times] : runs) {
    for (std::size_t time = 0; time < times; ++time) {
      row += pattern;
    }
  }
  return row;
}

Board in_a_row(Runs runs) { return product("0", repeated(runs)); }

/// Every couple of places is mixed, but for the last two.
Line mixed_until_the_end() { return repeated({{"0110", (past / 2) - 1}, {"1100", 1}}); }

std::vector<LinePair> couples(std::size_t places) {
  std::vector<LinePair> pairs;
  for (std::size_t first = 0; first < places; first += 2) {
    pairs.push_back({first, first + 1});
  }
  return pairs;
}

/// The row above its inverse. The first and the last columns are all zeros, so either colour suits.
Board with_ties(const Board& row, std::size_t first, std::size_t last) {
  return board_of({2, row.columns()}, [&](std::size_t r, std::size_t c) {
    return c >= first && c + last < row.columns() && row.at(0, c) == (r == 0);
  });
}

// Boost.Graph's flow would take too long on these, so their answers are planted.
std::uint64_t planted_ties() {
  const auto expect_swaps = [](const Board& row, std::size_t first, std::size_t last, Count swaps) {
    const Puzzle puzzle{
        with_ties(row, first, last), {.moves = Moves::columns, .adjacent = true}, true};
    expect("nearest-sieve", laws::quick_counts_give(puzzle, {first + last, swaps.value()}), puzzle);
  };
  // The tied columns must make up for those at the other end, across all that lies between. But
  // only two of them can count as ones, and those are best placed outermost.
  const auto starting = [](std::string_view start) {
    return in_a_row({{start, 2}, {"0", past + 4}, {"01", 2 * past}, {"1", past + 4}});
  };
  const Count swaps = std::min(plain_count(starting("01"), {.adjacent = true}),
                               plain_count(starting("10"), {.adjacent = true}));
  expect_swaps(starting("00"), past + 8, 0, swaps);
  expect_swaps(in_a_row({{"1", past + 4}, {"10", 2 * past}, {"0", past + 8}}), 0, past + 8, swaps);
  // These tied columns can all stay where they are.
  expect_swaps(in_a_row({{"00", past}, {"01", 50}, {"10", 1}, {"01", 50}}), 2 * past, 0, 1);
  // With listed pairs a flow breaks the ties. Three of the four tied columns must count as ones.
  const Board row = in_a_row({{"0111", 1}, {"01", 50}, {"00", 1}, {"01", past / 2}});
  const Puzzle listed{with_ties(row, 4, 0), {.column_pairs = all_pairs(row.columns(), true)}, true};
  const NearestCount found = count_nearest(listed.board, listed.rules, laws::always);
  expect("nearest-sieve",
         found.wrong_cells == 4 && found.swaps == plain_count(row, {.adjacent = true})
             ? held()
             : broken("it counts ", found.swaps, " swaps and ", found.wrong_cells, " wrong cells"),
         listed);
  return 4;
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
    const bool is_certified =
        expect("certified", puzzle, solvable);  // unless the moves are too many
    if (against_boost) {
      expect_judged("plain-solver", puzzle, solvable);
    } else if (is_certified) {
      expect_replayed(puzzle, solvable);
    }
  }
  return puzzles.size();
}

std::uint64_t long_graphs() {
  std::vector<LinePair> halves = all_pairs(std::size_t{1} << 18U, true);
  halves.erase(halves.begin() + (1U << 17U) - 1);
  std::vector<LinePair> every_other{{past, past + 1}};
  for (std::size_t place = 2; place < past; ++place) {
    every_other.push_back({place - 2, place});
  }
  std::vector<LinePair> ring = all_pairs((2 * past) + 4, true);
  ring.push_back({0, ring.size()});
  const std::vector<Puzzle> all{
      // Either way round the ring, the lack is more than 2^16 places from the surplus.
      {in_a_row({{"11", 1}, {"01", past / 2}, {"00", 1}, {"01", past / 2}}),
       {.column_pairs = ring}},
      // A single one walks the whole way.
      {in_a_row({{"1", 1}, {"0", past}}),
       {.moves = Moves::cells, .adjacent = true, .target = in_a_row({{"0", past}, {"1", 1}})}},
      // The coarser board has more than 2^16 edges too.
      {board_of({4, past}, [](auto row, auto column) { return row + column == 0; }),
       {.moves = Moves::cells,
        .adjacent = true,
        .target =
            board_of({4, past}, [](auto row, auto column) { return row + column == past + 2; })}},
      // Half of the ones that must move are just 2^16.
      {board_of({2, 1U << 17U}, [](auto row, auto) { return row == 0; }),
       {.moves = Moves::cells,
        .adjacent = true,
        .target = board_of({2, 1U << 17U}, [](auto row, auto) { return row == 1; })}},
      // Only the last parts are in the way.
      {product("0", mixed_until_the_end()), {.column_pairs = couples(2 * past)}},
      // Two parts are each wrong by just 2^16.
      {in_a_row({{"1", 1U << 17U}, {"0", 1U << 17U}}), {.column_pairs = halves}},
      // One chessboard is a swap away, and the other has a part that is wrong by over 2^15.
      {in_a_row({{"01", past / 2}, {"10", 1}}), {.column_pairs = every_other}}};
  for (const Puzzle& puzzle : all) {
    const bool solvable = plainly_solvable(puzzle.board, puzzle.rules);
    expect_judged("certified", puzzle, solvable);
    expect_judged("certified", transposed(puzzle), solvable);
    expect_replayed(puzzle, solvable);
  }
  return all.size();
}

std::uint64_t watched_flows() {
  // On the thin board, the number of places that still have a surplus often rises again.
  const std::vector<Shape> shapes{{200, 200}, {4, 20'000}};
  for (const Shape shape : shapes) {
    SeededChoices choices(1);
    const Puzzle puzzle{scattered_cells(choices, chessboard_of(shape, false)),
                        {.moves = Moves::cells, .adjacent = true}};
    std::vector<double> told{0};
    count_swaps_with_progress(puzzle.board, puzzle.rules,
                              [&](double done) { told.push_back(done); });
    // Each of the two chessboards has a flow, and half of the scale.
    const auto told_between = [&](double low, double high) {
      return std::ranges::any_of(told, [&](double done) { return low < done && done < high; });
    };
    if (!std::ranges::is_sorted(told) || told.back() > 1 || !told_between(0, 0.5) ||
        !told_between(0.5, 1)) {
      expect("general-method", broken("its progress does not rise from 0 to 1"), puzzle);
    }
  }
  return shapes.size();
}

std::uint64_t long_sieves() {
  const Line late = mixed_until_the_end();
  std::vector<LinePair> alike;
  for (std::size_t first = 0; first < 2 * past; first += 2) {
    alike.push_back({first - (first / 2 % 2), first - (first / 2 % 2) + 2});
  }
  alike.back() = {(2 * past) - 2, (2 * past) - 1};
  // Four columns at each end are tied, and two in the middle are misplaced.
  const Board far = with_ties(in_a_row({{"01", 50}, {"10", 1}, {"01", past / 2}}), 4, 4);
  const Board wide = product("01", repeated({{"0111", (1U << 20U) + 16}}));
  const std::vector<LinePair> one_pair{{0, 1}};
  const std::vector<Puzzle> all{
      // Only the last lines can change colour.
      {product("0", late), {.column_pairs = couples(2 * past)}, true},
      {product("0110", late), {.column_pairs = alike}, true},
      {far, {.adjacent = true}, true},
      // More than 2^15 lines cross one border, first forwards and then back.
      {in_a_row({{"1", 2 * past}, {"0", 4 * past}, {"1", 2 * past}}), {.adjacent = true}, true},
      // The side that has no graph may be longer than any graph: here, more than 2^16 words.
      {wide, {.row_pairs = one_pair}, true},
      {wide, {.moves = Moves::rows, .row_pairs = one_pair}, true}};
  for (const Puzzle& puzzle : all) {
    expect_judged("nearest-sieve", puzzle, plainly_solvable(puzzle.board, puzzle.rules));
  }
  expect_judged("replay", {far, {.adjacent = true}, true}, false);
  return all.size() + 1 + planted_ties();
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

// A limit is on one axis, or on one kind of rules, and must not spill over to another.
std::uint64_t just_past_limits_that_do_not_apply() {
  const Shape shape{2, max_graph_places + 2};
  const Board goal = chessboard_of(shape, false);
  const Board board = swapped(goal, LineSwap{Axis::columns, shape.columns - 2, shape.columns - 1});
  const std::vector<LinePair> one_pair{{0, 1}};
  const std::vector<Rules> all{{.row_pairs = one_pair},
                               {.adjacent = true, .row_pairs = one_pair},
                               {.adjacent = true, .pinned_columns = {0}},
                               {.moves = Moves::cells, .target = goal}};
  for (const Rules& rules : all) {
    for (const Puzzle& puzzle : {Puzzle{board, rules}, transposed(Puzzle{board, rules})}) {
      expect_judged("certified", puzzle, true);
    }
  }
  return 2 * all.size();
}

}  // namespace chessboard::properties::sweep
