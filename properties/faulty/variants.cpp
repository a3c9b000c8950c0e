#include <algorithm>

#include "properties/faulty/faulty.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {
namespace {

Rules without_pins(Rules rules) {
  rules.pinned_rows.clear();
  rules.pinned_columns.clear();
  return rules;
}

Count differing_cells(const Board& board, const Rules& rules) {
  return plain_count(board, rules) ? differences(board, *rules.target) : Count{};
}

Count counts_unchecked(const Board& board, const Rules& rules) {
  return differences(board, *rules.target) / 2;
}

Count cells_one_chessboard(const Board& board, const Rules& /*rules*/) {
  return plain_count(board,
                     {.moves = Moves::cells, .target = chessboard_of(shape_of(board), false)});
}

Count pins_ignored(const Board& board, const Rules& rules) {
  return plain_count(board, without_pins(rules));
}

Count through_a_pin(const Board& board, const Rules& rules) {
  Rules any_distance = rules;
  any_distance.adjacent = false;
  const Count swaps = plain_count(board, rules);
  return swaps || !plain_count(board, any_distance) ? swaps : pins_ignored(board, rules);
}

Count distance_ignored(const Board& board, const Rules& rules) {
  Rules any_distance = rules;
  any_distance.adjacent = false;
  return plain_count(board, rules) ? plain_count(board, any_distance) : Count{};
}

Count fixed_axis_unchecked(const Board& board, const Rules& rules) {
  Rules both = rules;
  both.moves = Moves::lines;
  return plain_count(board, both);
}

Count pin_saves_a_swap(const Board& board, const Rules& rules) {
  const Count swaps = plain_count(board, rules);
  return swaps > 1U && !rules.pinned_rows.empty() ? *swaps - 1 : swaps;
}

Count last_answer_kept(const Board& board, const Rules& rules) {
  static std::optional<std::pair<Puzzle, Count>> last;
  if (const Puzzle key{board, without_pins(rules)}; !last || last->first != key) {
    last = {key, plain_count(board, rules)};
  }
  return last->second;
}

Answer moves_from_one(const Board& board, const Rules& rules) {
  Answer answer = solve(board, rules);
  if (auto* solution = std::get_if<Solution>(&answer)) {
    for (Move& move : solution->moves) {
      ++std::get<LineSwap>(move).a;
      ++std::get<LineSwap>(move).b;
    }
  }
  return answer;
}

Answer wrong_rectangle(const Board& board, const Rules& rules) {
  Answer answer = solve(board, rules);
  if (auto* rectangle = std::get_if<OddRectangle>(std::get_if<Obstruction>(&answer))) {
    rectangle->right = board.columns() - 1;
  }
  return answer;
}

Nearest nearest_through_a_pin(const Board& board, const Rules& rules) {
  return exact_nearest(board, without_pins(rules));
}

Nearest nearest_ties_unstable(const Board& board, const Rules& rules) {
  Nearest found = exact_nearest(board, rules);
  const Board end = played(board, rules, found.moves).value();
  const Move first_two = LineSwap{Axis::rows, 0, 1};
  if (Referee(shape_of(end), rules).allows(first_two) && swapped(end, first_two) == end) {
    found.moves.push_back(first_two);
  }
  return found;
}

Nearest nearest_greedy(const Board& board, const Rules& rules) {
  if (rules.moves != Moves::lines) {
    return exact_nearest(board, rules);
  }
  Rules one_axis = rules;
  one_axis.moves = Moves::rows;
  const std::vector<Move> row_swaps = exact_nearest(board, one_axis).moves;
  one_axis.moves = Moves::columns;
  Nearest found = exact_nearest(played(board, rules, row_swaps).value(), one_axis);
  found.moves.insert(found.moves.begin(), row_swaps.begin(), row_swaps.end());
  return found;
}

Nearest nearest_bound_guessed(const Board& board, const Rules& /*rules*/) {
  const std::uint64_t wrong = wrong_cells(board);
  return {.moves = {}, .wrong_cells = wrong, .wrong_cells_at_least = wrong - (wrong > 0 ? 1 : 0)};
}

Count last_block_counted(const Board& board, const Rules& rules) {
  const Count swaps = plain_count(board, rules);
  return swaps > 0U && std::min(board.rows(), board.columns()) >= 16 ? *swaps + 1 : swaps;
}

Solver counting(Family family, Count (*count)(const Board&, const Rules&)) {
  return {.count = count, .families = {family}};
}

Solver listing(Answer (*list)(const Board&, const Rules&)) {
  return {.count = plain_count, .solve = list};
}

Solver nearing(Nearest (*find)(const Board&, const Rules&)) {
  return {.nearest = find, .families = {Family::nearest}};
}

}  // namespace

std::vector<FaultySolver> faulty_variant_solvers() {
  using enum Family;
  return {
      {"differing-cells", "counts the cells that differ, and not pairs of them", "cell-distance", 2,
       counting(cells_to_target, differing_cells)},
      {"counts-unchecked", "halves the cells that differ, and does not compare the counts of ones",
       "cell-count", 1, counting(cells_to_target, counts_unchecked)},
      {"cells-one-chessboard", "aims only for the chessboard with 0 in its corner", "symmetry", 1,
       counting(cells_to_chessboard, cells_one_chessboard)},
      {"last-block-counted",
       "adds a swap on boards from 16 x 16 up, as if for a block that was left over", "descent",
       256, counting(cells_to_target, last_block_counted)},
      {"pins-ignored", "lets pinned lines move", "pinned-lines", 3,
       counting(constrained, pins_ignored)},
      {"through-a-pin",
       "checks that the pinned lines are right, then lets neighbours pass through them",
       "pinned-lines", 4, counting(constrained, through_a_pin)},
      {"distance-ignored", "charges one swap for any distance when only neighbours may swap",
       "descent", 5, counting(constrained, distance_ignored)},
      {"fixed-axis-unchecked", "swaps lines of both axes when only one is allowed", "minimal", 3,
       counting(constrained, fixed_axis_unchecked)},
      {"pin-saves-a-swap", "takes a pinned row for one that is mended already, and deducts a swap",
       "restriction", 5, counting(constrained, pin_saves_a_swap)},
      {"last-answer-kept", "keeps its last answer, under a key that leaves out the pins",
       "no-memory", 3, counting(constrained, last_answer_kept)},
      {"moves-from-one", "counts right, but numbers the lines in its moves from 1", "replay", 3,
       listing(moves_from_one)},
      {"wrong-rectangle", "names the right row for an odd rectangle, but always the last column",
       "certified", 6, listing(wrong_rectangle)},
      {"nearest-through-a-pin", "lets pinned lines move in its search", "nearest-zero", 3,
       nearing(nearest_through_a_pin)},
      {"nearest-ties-unstable", "wastes a swap on two equal rows", "nearest-minimal", 2,
       nearing(nearest_ties_unstable)},
      {"nearest-greedy",
       "orders the rows as well as it can, then the columns, and calls that the best",
       "nearest-kept", 9, nearing(nearest_greedy)},
      {"nearest-bound-guessed", "gives up at once, and guesses a lower bound", "nearest-minimal", 4,
       nearing(nearest_bound_guessed)},
  };
}

}  // namespace chessboard::properties
