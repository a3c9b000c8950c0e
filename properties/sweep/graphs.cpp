#include <array>
#include <vector>

#include "properties/generators/pairs.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/invariants/catalogue.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {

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

// On a chain the answer has a formula, and a sorted line takes more than 2^32 swaps.
std::uint64_t graphs_at_their_limit() {
  const Board line = board_of({1, max_graph_places},
                              [](auto, auto column) { return column < max_graph_places / 2; });
  const Count swaps = plain_count(line, {.adjacent = true});
  Board longer(1, max_graph_places + 1);
  const std::array all{Rules{.moves = Moves::cells, .adjacent = true},
                       Rules{.column_pairs = all_pairs(max_graph_places, true)}};
  for (const Rules& rules : all) {
    if (const Count found = count_swaps(line, rules); found != swaps) {
      expect("general-method",
             broken("the formula gives ", to_text(swaps), ", and the flow ", to_text(found)),
             {line});
    }
  }
  for (const Rules& rules : {all[0], all[1], Rules{.adjacent = true}}) {
    try {
      rules.moves == Moves::cells || rules.column_pairs
          ? validate(longer, rules)
          : void(nearest(longer, rules, [] { return false; }));
      expect("valid-input", broken("it takes a graph that is past the limit"), {longer});
    } catch (const std::invalid_argument& refusal) {
      if (std::string_view(refusal.what()).find("has 1048577 c") == std::string_view::npos) {
        expect("valid-input", broken("it says \"", refusal.what(), '"'), {longer});
      }
    }
  }
  return all.size() + 3;
}

}  // namespace chessboard::properties::sweep
