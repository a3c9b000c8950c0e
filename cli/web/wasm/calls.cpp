// What the page may ask. A call and its result are JSON; page/library.js has their types.

#include <algorithm>
#include <iterator>
#include <map>
#include <stdexcept>
#include <string>

#include <chessboard/nearest.hpp>
#include <chessboard/solve.hpp>

#include "facts.hpp"
#include "io/read.hpp"
#include "properties/core/text.hpp"
#include "properties/faulty/faulty.hpp"
#include "properties/findings/findings.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/nearness.hpp"
#include "show/sentences.hpp"

extern "C" bool page_can_wait();

namespace chessboard::web {
namespace {

using namespace properties;

constexpr std::size_t max_played_side = 30;

Board playable(Board board) {
  if (board.rows() > max_played_side || board.columns() > max_played_side) {
    throw std::length_error(text_of("the board is ", cli::describe_size(board),
                                    ", and this page takes up to ", max_played_side, " x ",
                                    max_played_side));
  }
  return board;
}

Puzzle puzzle_from(const Json& call) {
  Puzzle puzzle = read_finding(call.at("puzzle")).puzzle;
  playable(puzzle.board);
  return puzzle;
}

Move move_from(const Json& json) {
  const Json& a = json.at("a");
  const Json& b = json.at("b");
  if (json.at("swap") == "cells") {
    return CellSwap{{a.at(0), a.at(1)}, {b.at(0), b.at(1)}};
  }
  return LineSwap{json.at("swap") == "rows" ? Axis::rows : Axis::columns, a, b};
}

Nearest no_worse_than(const Json& known, const Puzzle& puzzle) {
  const Nearest found = nearest(puzzle.board, puzzle.rules, page_can_wait);
  Nearest other{.moves = {}, .wrong_cells_at_least = found.wrong_cells_at_least};
  std::ranges::transform(known, std::back_inserter(other.moves), move_from);
  other.wrong_cells = wrong_cells(played(puzzle.board, puzzle.rules, other.moves).value());
  return found.exact || interval_of(found).at_most < interval_of(other).at_most ? found : other;
}

Json examine(const Json& call) {
  const Puzzle puzzle = puzzle_from(call);
  return facts_of(puzzle, puzzle.nearest ? io::Claim(no_worse_than(call.at("known"), puzzle))
                                         : io::Claim(solve(puzzle.board, puzzle.rules)));
}

Json read_text(const Json& call) {
  std::vector<std::string> notes;
  const Board board = io::read_board_bytes(call.at("text").get<std::string>(), "pasted text",
                                           [&](const std::string& note) { notes.push_back(note); });
  return {{"board", playable(board).to_cells()}, {"notes", notes}};
}

Json play(const Json& call) {
  const Puzzle puzzle = puzzle_from(call);
  const Move move = move_from(call.at("move"));
  if (!Referee(puzzle).allows(move)) {
    throw std::invalid_argument(
        text_of("you may not ", cli::describe(move), ". The rules are: ", describe(puzzle.rules)));
  }
  return swapped(puzzle.board, move).to_cells();
}

/// A goal after allowed swaps, so it can be solved. It is a goal still only if that cannot be
/// helped.
Json scramble(const Json& call) {
  const Puzzle puzzle = puzzle_from(call);
  const std::vector<Move> swaps = Referee(puzzle).allowed_swaps();
  SeededChoices choices(call.at("seed").get<std::uint64_t>());
  Board board = choices.pick(goals(shape_of(puzzle.board), puzzle.rules));
  const std::size_t enough = cells_in(board) + choices.below(2);
  for (std::size_t done = 0; !swaps.empty() && done < 20 * enough; ++done) {
    if (done >= enough && !is_goal(board, puzzle.rules)) {
      break;
    }
    board.apply(choices.pick(swaps));
  }
  return board.to_cells();
}

Json list_faulty(const Json& /*call*/) {
  Json list = Json::array();
  for (const FaultySolver& faulty : faulty_solvers()) {
    list.push_back({{"name", faulty.name},
                    {"mistake", faulty.mistake},
                    {"caughtBy", faulty.caught_by},
                    {"family", name_of(faulty.solver.families.front())},
                    {"nearestSide", max_nearest_side}});
  }
  return list;
}

/// What the faulty solver and the library say, in the same form. Null if it takes no such puzzle.
Json compare(const Json& call) {
  const Puzzle puzzle = puzzle_from(call);
  const auto& [board, rules, is_nearest] = puzzle;
  const Solver& faulty = faulty_solver_named(call.at("name").get<std::string>()).solver;
  const Range range = is_nearest ? Range{.max_side = max_nearest_side} : faulty.range;
  if (!takes(faulty, family_of(puzzle)) || !fits(range, shape_of(board))) {
    return nullptr;
  }
  if (is_nearest) {
    const auto summary = [](const Nearest& found) {
      return text_of(cli::counted(found.moves.size(), "swap"), ", ",
                     cli::counted(found.wrong_cells, "wrong cell"),
                     found.exact ? "" : text_of(", at least ", found.wrong_cells_at_least));
    };
    return {summary(faulty.nearest(board, rules)), summary(nearest(board, rules, page_can_wait))};
  }
  if (faulty.solve) {
    return {text_of(faulty.solve(board, rules)), text_of(solve(board, rules))};
  }
  return {to_text(faulty.count(board, rules)), to_text(count_swaps(board, rules))};
}

}  // namespace
}  // namespace chessboard::web

/// The result lasts until the next call.
extern "C" const char* answer_call(const char* text) {
  using namespace chessboard::web;
  static const std::map<std::string, Json (*)(const Json&)> functions{
      {"examine", examine},   {"read", read_text},         {"play", play},
      {"scramble", scramble}, {"listFaulty", list_faulty}, {"compare", compare}};
  static std::string result;
  const Json call = Json::parse(text);
  result =
      functions.at(call.at("function"))(call).dump(-1, ' ', false, Json::error_handler_t::replace);
  return result.c_str();
}
