#include "properties/sweep/plan.hpp"

#include <algorithm>
#include <cstddef>

#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

std::vector<Shape> shapes_up_to(std::size_t side) {
  std::vector<Shape> shapes;
  for (std::size_t rows = 1; rows <= side; ++rows) {
    for (std::size_t columns = 1; columns <= side; ++columns) {
      shapes.push_back({rows, columns});
    }
  }
  return shapes;
}

std::vector<std::vector<std::size_t>> pin_sets(std::size_t lines, bool all) {
  if (!all) {
    return {{}, {lines / 2}};
  }
  std::vector<std::vector<std::size_t>> sets(1);
  for (std::size_t line = 0; line < lines; ++line) {
    for (std::size_t index = sets.size(); index-- > 0;) {
      sets.push_back(sets[index]);
      sets.back().push_back(line);
    }
  }
  return sets;
}

/// Each choice of axes, with every set of pins, or else with and without one pin on each axis.
std::vector<Rules> line_rules(Shape shape, bool all_pins) {
  std::vector<Rules> all;
  for (const Moves moves : {Moves::lines, Moves::rows, Moves::columns}) {
    for (const auto& rows : pin_sets(shape.rows, all_pins)) {
      for (const auto& columns : pin_sets(shape.columns, all_pins)) {
        all.push_back({.moves = moves, .pinned_rows = rows, .pinned_columns = columns});
      }
    }
  }
  return all;
}

Rules adjacent(Rules rules) {
  rules.adjacent = true;
  return rules;
}

void add_solvable_boards(std::vector<Task>& tasks, std::size_t side) {
  const std::string size = std::to_string(side) + " x " + std::to_string(side);
  for (const Shape shape : shapes_up_to(side)) {
    tasks.push_back(
        {"every solvable board up to " + size, [=] { return every_solvable_board(shape); }});
  }
}

/// Every board of the shape under the classic rules, at most 2^`bits` to a task.
void add_pieces(std::vector<Task>& tasks, const std::string& part, Shape shape, std::size_t bits) {
  const std::size_t cells = shape.rows * shape.columns;
  const std::uint64_t piece = std::uint64_t{1} << std::min(bits, cells);
  for (std::uint64_t begin = 0; begin < std::uint64_t{1} << cells; begin += piece) {
    tasks.push_back({part, [=] { return boards_between(shape, {}, begin, begin + piece); }});
  }
}

void add_invariants(std::vector<Task>& tasks) {
  const std::string part = "every invariant on every board up to 3 x 3";
  for (const Shape shape : shapes_up_to(3)) {
    for (const Rules& rules : line_rules(shape, false)) {
      tasks.push_back({part, [=] { return every_invariant(shape, rules, false); }});
      tasks.push_back({part, [=] { return every_invariant(shape, adjacent(rules), false); }});
      tasks.push_back({part, [=] { return every_invariant(shape, rules, true); }});
    }
    tasks.push_back({part, [=] { return every_invariant(shape, {.moves = Moves::cells}, false); }});
  }
}

void add_graphs(std::vector<Task>& tasks) {
  const Rules adjacent_cells{.moves = Moves::cells, .adjacent = true};
  for (std::size_t places = 1; places <= 5; ++places) {
    for (const auto& pairs : every_graph(places)) {
      tasks.push_back({"listed pairs, every graph on up to 5 places",
                       [=] { return on_a_graph(places, pairs); }});
    }
  }
  for (const Shape shape : shapes_up_to(3)) {
    const std::string part = "every invariant on every graph, on every board up to 3 x 3";
    for (const auto& pairs : every_graph(shape.columns)) {
      tasks.push_back(
          {part, [=] { return every_invariant(shape, {.column_pairs = pairs}, false); }});
      tasks.push_back(
          {part, [=] { return every_invariant(shape, {.column_pairs = pairs}, true); }});
    }
    tasks.push_back({part, [=] { return every_invariant(shape, adjacent_cells, false); }});
    tasks.push_back({part, [=] { return every_invariant(shape, {.adjacent = true}, true); }});
    tasks.push_back(
        {"adjacent cells, every pair up to 3 x 3", [=] { return every_pair(shape, true); }});
  }
  for (const Shape shape : shapes_up_to(4)) {
    tasks.push_back({"adjacent cells to a chessboard, every board up to 4 x 4",
                     [=] { return every_board(shape, adjacent_cells); }});
    tasks.push_back({"nearest by adjacent swaps, every board up to 4 x 4",
                     [=] { return every_nearest(shape, {.adjacent = true}); }});
  }
  const std::string boost = "large flows against Boost.Graph's";
  for (const Shape shape : {Shape{48, 48}, Shape{3, 400}}) {
    tasks.push_back({boost, [=] { return large_flows(shape, Family::adjacent_cells, true); }});
  }
  for (const Shape shape : {Shape{300, 302}, Shape{2, 2000}, Shape{1001, 4}}) {
    tasks.push_back({boost, [=] { return large_flows(shape, Family::listed_pairs, true); }});
  }
  const std::string checked = "flows on more than 2^16 places, against the checker";
  tasks.push_back({checked, [] { return large_flows({257, 258}, Family::adjacent_cells, false); }});
  tasks.push_back({checked, [] { return large_flows({2, 66'000}, Family::listed_pairs, false); }});
  tasks.push_back({"graphs with paths, parts and counts past 2^16", long_graphs});
  for (const auto check : {watched_flows, flows_cut_short}) {
    tasks.push_back({"flows that are watched, or cut short", check});
  }
  tasks.push_back({"nearest on graphs, with counts past 2^16", long_sieves});
  for (const auto check : {graphs_at_their_limit, just_past_limits_that_do_not_apply}) {
    tasks.push_back({"graphs at their limit of 2^20 places", check});
  }
}

/// `min_swaps` counts in tiles of 4,096 x 4,096 cells, with vectors of 1, 4, 8 or 16.
void add_tile_edges(std::vector<Task>& tasks) {
  const std::string part = "vector code, two boards of cells at the edges of vectors and tiles";
  const auto add = [&](Shape shape) {
    tasks.push_back({part, [=] { return two_random_boards(shape) + spoilt_at_the_ends(shape); }});
  };
  constexpr std::size_t tile = 4096;
  for (std::size_t more = 1; more <= 65; ++more) {
    for (const std::size_t width : {more, tile - 16 + more, (2 * tile) - 16 + more}) {
      add({5, width});
    }
  }
  for (const std::size_t rows : {tile - 1, tile, tile + 1, (2 * tile) + 1}) {
    for (const std::size_t width : {3U, 7U, 15U, 17U}) {
      add({rows, width});
    }
  }
  add({2, (1U << 16U) + 17});
  add({(1U << 16U) + 1, 2});
  tasks.push_back({part, [] { return two_random_boards({tile + 1, tile + 1}); }});
}

void add_edges(std::vector<Task>& tasks) {
  // The widest vector is 8 words, so 17 cover none, one and two of them with every remainder.
  for (std::size_t words = 1; words <= 17; ++words) {
    tasks.push_back({"vector code, a flip in every word of rows up to 17 words",
                     [=] { return every_word(words); }});
  }
  for (std::size_t width = 1; width <= 65; ++width) {
    tasks.push_back(
        {"vector code, every cell of rows up to 65 cells", [=] { return every_cell(width); }});
  }
  for (const BoardClass& kind : board_classes()) {
    tasks.push_back({"every class of board under each kind of rules, with counts past 2^16",
                     [&] { return every_rule(kind, {2, 3 << 16U}); }});
  }
  for (const Shape shape : {Shape{100, 600}, Shape{37, 263'001}, Shape{80'000, 14}}) {
    tasks.push_back({"nearest, at the limits of its integers and tables",
                     [=] { return long_searches(shape); }});
  }
  tasks.push_back({"nearest, at the limits of its integers and tables", lopsided_searches});
  tasks.push_back({"nearest, with up to 5 free lines of each parity", every_split_of_places});
  for (const auto check : {proof_that_fails_late, search_that_needs_strips}) {
    tasks.push_back({"nearest, where one bound or proof decides", check});
  }
  tasks.push_back({"nearest, which comes nearer with more time", search_that_gains_by_time});
  tasks.push_back({"nearest, where no thread can be started", searches_without_threads});
  tasks.push_back({"planted answers on a side of 2^22", huge_sides});
  for (std::size_t edge = 64; edge <= 1U << 16U; edge *= 2) {
    tasks.push_back({"lines that must cross each power of two up to 2^16",
                     [=] { return across_an_edge(edge); }});
    tasks.push_back({"a stretch inverted at each power of two up to 2^16",
                     [=] { return inverted_at_an_edge(edge); }});
    for (std::size_t side = edge - 1; side <= edge + 1; ++side) {
      tasks.push_back({"claims on every line, at and beside each power of two up to 2^16",
                       [=] { return claims_on_every_line({4, side}); }});
    }
  }
  for (const std::size_t length : {200U, 391U}) {
    tasks.push_back({"neighbours only, every rotation of a sorted line",
                     [=] { return every_rotation(length); }});
  }
}

void add_sides(std::vector<Task>& tasks) {
  for (std::size_t side = 1; side <= 300; ++side) {
    tasks.push_back({"every side up to 300, under every family", [=] {
                       return every_family_at(side) + across_the_grid({6, side}) +
                              across_the_grid({side, 3});
                     }});
  }
  const std::string part = "two flips at every distance, in lines of up to 130 cells and of 2,200";
  for (std::size_t length = 3; length <= 130; ++length) {
    tasks.push_back({part, [=] { return two_flips_apart(length, {1, length - 2}); }});
  }
  for (std::size_t first = 1; first < 2198; first += 157) {
    tasks.push_back({part, [=] { return two_flips_apart(2200, {first, first + 156}); }});
  }
}

void add_congruent_claims(std::vector<Task>& tasks) {
  const std::string part = "claims and counts that are right modulo a power of two";
  for (const Family family : all_families()) {
    tasks.push_back({part, [=] {
                       return claims_one_bit_off(family, {3, 4}, 40) +
                              claims_one_bit_off(family, {9, 6}, 20);
                     }});
  }
  for (const Family family : Under{.graph = Is::no}.families()) {
    tasks.push_back({part, [=] { return claims_one_bit_off(family, {2, 600}, 6); }});
  }
  for (std::size_t power = 2; power <= 1U << 17U; power *= 2) {
    tasks.push_back({part, [=] { return counts_off_by(power); }});
  }
  for (const std::size_t lines : {std::size_t{1} << 10U, std::size_t{1} << 17U, max_graph_places}) {
    tasks.push_back({part, [=] { return pairs_one_bit_apart(lines); }});
  }
}

/// The long boards have 1, 2 or 3 lines across: all three up to `thorough` lines, and then in turn.
void add_powers_of_two(std::vector<Task>& tasks, std::size_t thorough) {
  for (std::size_t edge = 64, turn = 0; edge <= max_lines; edge *= 2, ++turn) {
    for (std::size_t side = edge - 1; side <= edge + 1; ++side) {
      for (std::size_t across = 1; across <= 3; ++across) {
        if (edge <= thorough || (across + turn + (side % 3)) % 3 == 0) {
          tasks.push_back({"rules with no graph, at and beside each power of two up to 2^18 lines",
                           [=] { return every_family({across, side}); }});
        }
      }
    }
  }
}

}  // namespace

std::vector<Task> usual_plan() {
  std::vector<Task> tasks;
  add_invariants(tasks);
  add_graphs(tasks);
  add_edges(tasks);
  add_tile_edges(tasks);
  add_sides(tasks);
  add_congruent_claims(tasks);
  add_powers_of_two(tasks, 1U << 16U);
  for (const Shape shape : shapes_up_to(5)) {
    add_pieces(tasks, "every board up to 5 x 5", shape, 22);
  }
  add_solvable_boards(tasks, 10);
  for (const Shape shape : shapes_up_to(3)) {
    tasks.push_back(
        {"cell swaps, every pair up to 3 x 3", [=] { return every_pair(shape, false); }});
  }
  for (const Shape shape : shapes_up_to(4)) {
    tasks.push_back({"cell swaps to a chessboard, every board up to 4 x 4",
                     [=] { return every_board(shape, {.moves = Moves::cells}); }});
    for (const Rules& rules : line_rules(shape, shape.rows * shape.columns <= 12)) {
      const std::string scope = ", every board up to 4 x 4 (every pin set up to 3 x 4)";
      tasks.push_back({"constraints" + scope, [=] { return every_board(shape, rules); }});
      tasks.push_back({"constraints" + scope, [=] { return every_board(shape, adjacent(rules)); }});
      tasks.push_back({"nearest" + scope, [=] { return every_nearest(shape, rules); }});
    }
  }
  // In one task, so that two of them never hold their gigabyte at once.
  tasks.push_back({"planted answers past 2^32 swaps or cells",
                   [] { return huge_counts() + huge_boards(false); }});
  return tasks;
}

std::vector<Task> deep_plan() {
  std::vector<Task> tasks{{"the checker past 2^32 cells", [] { return huge_boards(true); }}};
  add_powers_of_two(tasks, max_lines);
  tasks.push_back({"adjacent cells at 128 x 128, against Boost.Graph's flow",
                   [] { return large_flows({128, 128}, Family::adjacent_cells, true); }});
  add_solvable_boards(tasks, 12);
  add_pieces(tasks, "every board of 6 x 6", {6, 6}, 26);
  return tasks;
}

}  // namespace chessboard::properties::sweep
