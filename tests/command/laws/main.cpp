// command_laws [--shard I/N | --part NAME | --parts]: the command as one more solver under the
// laws, and its `check` on forged certificates.

#include <numeric>
#include <string>
#include <vector>

#include "format.hpp"
#include "invoke.hpp"
#include "io/certificate/json.hpp"
#include "laws.hpp"
#include "properties/core/evidence.hpp"
#include "properties/core/memory.hpp"
#include "properties/core/records.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/invariants/catalogue.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/sweep/checks.hpp"
#include "properties/sweep/run.hpp"

namespace chessboard::command_laws {
namespace {

using namespace properties;
using sweep::Task;

Check on_function(Check check, std::string_view function) {
  count_evidence({"function", function});
  check.law = [law = check.law, function](const Puzzle& puzzle) {
    const Memory memory;
    Outcome outcome = law(puzzle);
    outcome.functions = {function};
    return outcome;
  };
  return check;
}

Check on_solve(const Invariant& invariant) {
  return on_function(check_of(invariant, remembered(the_command())), "chessboard solve");
}

Check forgeries() {
  const Check check{.name = "check-exact",
                    .statement =
                        "`chessboard check` accepts a certificate exactly when it is well "
                        "formed, true, and for the rules that were asked.",
                    .domain = {{all_families().begin(), all_families().end()}, {.max_side = 70}},
                    .law = judges_forgeries};
  record(check, 99, "self-test");
  return on_function(check, "chessboard check");
}

std::uint64_t try_on(const Check& check, const std::vector<Puzzle>& puzzles) {
  std::uint64_t held = 0;
  for (const Puzzle& puzzle : puzzles) {
    held += sweep::expect(check, puzzle, plainly_solvable(puzzle.board, puzzle.rules)) ? 1U : 0U;
  }
  return held;
}

std::uint64_t sample(const Check& check, std::uint64_t seed, std::size_t cases) {
  SeededChoices choices(seed);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < cases) {
    puzzles.push_back(any_puzzle(choices, check.domain));
  }
  return try_on(check, puzzles);
}

/// Each has a list of more than 2^16 items, or numbers above that, or a text of many buffers.
std::vector<Puzzle> with_large_certificates() {
  constexpr std::size_t lines = 70'000;
  const Board goal = chessboard_of({1, lines}, false);
  const Board far_end = swapped(goal, LineSwap{Axis::columns, lines - 4, lines - 1});
  const auto one_at = [](std::size_t place) {
    return board_of({1, lines}, [=](auto, auto column) { return column == place; });
  };
  Rules pinned{.pinned_columns = std::vector<std::size_t>(lines - 4)};
  std::iota(pinned.pinned_columns.begin(), pinned.pinned_columns.end(), 0);
  const Board sorted = board_of({1, 2 * lines}, [](auto, auto column) { return column < lines; });
  Board noisy = farthest_board({2, 4 * lines});
  noisy.flip(1, 1);
  return {{transposed(farthest_board({1, (2 * lines) + 1}))},
          {one_at(0), {.moves = Moves::cells, .adjacent = true, .target = one_at(lines - 1)}},
          {far_end, {.column_pairs = all_pairs(lines, true)}},
          {far_end, pinned},
          {board_of({2, lines}, [](auto row, auto column) { return row * column == lines - 1; })},
          {Board(lines, 3), {.moves = Moves::cells}},
          {noisy, {}, true},
          {sorted, {.adjacent = true}}};
}

/// Between them, each kind of list alone has more values than the reader keeps of other kinds.
std::vector<Puzzle> with_long_lists() {
  constexpr std::size_t lines = io::json::max_values;
  const auto solved = [](std::size_t columns) { return chessboard_of({1, columns}, false); };
  std::vector<LinePair> halves = all_pairs(lines, true);
  halves.erase(halves.begin() + (lines / 2) - 1);
  Rules pinned{.pinned_columns = std::vector<std::size_t>(lines)};
  std::iota(pinned.pinned_columns.begin(), pinned.pinned_columns.end(), 0);
  return {{farthest_board({1, (lines / 3) | 1U})},
          {solved(lines / 2), {.moves = Moves::cells, .adjacent = true}},
          {solved(lines), pinned},
          {board_of({1, lines}, [](auto, auto column) { return column < lines / 2; }),
           {.column_pairs = halves}}};
}

/// Too large for `check` to search, but so nearly solvable that it knows the answer.
std::vector<Puzzle> nearly_solvable() {
  SeededChoices choices(1);
  std::vector<Puzzle> puzzles;
  for (std::size_t flips = 0; flips < 4; ++flips) {
    Board& board = puzzles.emplace_back(solvable_board(choices, {40, 41}), Rules{}, true).board;
    for (std::size_t line = 0; line < flips; ++line) {
      board.flip(line, 2 * line);
    }
  }
  return puzzles;
}

/// What `check` cannot confirm, it must not accept.
std::uint64_t beyond_its_search() {
  SeededChoices choices(1);
  const Puzzle puzzle{uniform_board(choices, {40, 40}), {}, true};
  const std::uint64_t wrong = wrong_cells(puzzle.board);
  for (const auto& [claim, flags, wanted] :
       {std::tuple{Nearest{{}, wrong, wrong, true}, Words{}, Exit::undecided},
        std::tuple{Nearest{{}, wrong, wrong, false}, Words{}, Exit::undecided},
        std::tuple{Nearest{{}, wrong, 0, false}, Words{"--optimal"}, Exit::undecided},
        std::tuple{Nearest{{}, wrong, 1, false}, Words{}, Exit::answered}}) {
    const Reply reply = check_command(puzzle, certificate_of(puzzle, claim).dump(), flags);
    if (reply.exit != wanted) {
      throw sweep::Broken(
          {forgeries(), broken("of \"", claim, "\" it says\n", reply.text), puzzle});
    }
  }
  return 1;
}

std::vector<Task> plan() {
  std::vector<Task> tasks;
  for (const Invariant& invariant : catalogue()) {
    if (!invariant.about_the_size) {
      const std::size_t cases = invariant.most_fuzzed_cells == any_number ? 100 : 30;
      tasks.push_back({"the command, under every law", [&, cases, seed = tasks.size()] {
                         return sample(on_solve(invariant), seed, cases);
                       }});
    }
  }
  const std::string forged = "the command, on forged certificates";
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    tasks.push_back({forged, [=] { return sample(forgeries(), seed, 40); }});
  }
  tasks.push_back(
      {forged, [] { return try_on(forgeries(), nearly_solvable()) + beyond_its_search(); }});
  for (const auto puzzles : {with_large_certificates, with_long_lists}) {
    tasks.push_back({"the command, with large certificates", [=] {
                       Check check = on_solve(invariant_named("certified"));
                       check.domain.range.max_side = any_number;
                       return try_on(check, puzzles());
                     }});
  }
  return tasks;
}

}  // namespace
}  // namespace chessboard::command_laws

int main(int argc, char** argv) {
  return chessboard::properties::sweep::run(chessboard::command_laws::plan(), argv[0],
                                            {argv + 1, argv + argc});
}
