#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "properties/core/memory.hpp"
#include "properties/core/records.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/oracle.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/self_tests/library.hpp"
#include "properties/self_tests/searching.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

std::uint64_t boards_of(Shape shape) { return std::uint64_t{1} << (shape.rows * shape.columns); }

/// Names the invariant that says most about a disagreement with the oracle.
[[noreturn]] void disagree(const Puzzle& puzzle) {
  if (const Check* const check = first_broken(library_checks(), puzzle)) {
    expect(*check, puzzle, false);
  }
  throw Broken({check_named(library_checks(), puzzle.nearest ? "nearest-minimal" : "minimal"),
                broken("the oracle disagrees"), puzzle});
}

/// One puzzle whose board changes a cell at a time, and every public function that answers it.
/// They are called directly, since a Check would take a hundred times as long.
class Functions {
 public:
  Functions(Board board, const Rules& rules)
      : puzzle_{std::move(board), rules},
        family_(family_of(puzzle_)),
        cells_(puzzle_.board.to_cells()),
        target_(rules.target ? rules.target->to_cells() : Cells{}) {}

  void flip(Cell cell) {
    puzzle_.board.flip(cell.row, cell.column);
    cells_[cell.row][cell.column] ^= 1;
  }

  void expect_answer(const Count& distance) const {
    const auto& [board, rules, nearest] = puzzle_;
    const Answer answer = solve(board, rules);
    const int number = distance ? static_cast<int>(*distance) : -1;
    if (count_swaps(board, rules) != distance || swaps_in(answer) != distance ||
        ((distance || entry_of(family_).traits.graph) && find_flaw(board, rules, answer)) ||
        (family_ == Family::classic && moves_to_chessboard(cells_) != number) ||
        (family_ == Family::cells_to_target && min_swaps(cells_, target_) != number)) {
      disagree(puzzle_);
    }
  }

  void record(std::string_view invariant, bool solvable, std::uint64_t cases) const {
    std::vector<std::string_view> asked{"count_swaps", "solve"};
    if (family_ == Family::classic || family_ == Family::cells_to_target) {
      asked.emplace_back(family_ == Family::classic ? "moves_to_chessboard" : "min_swaps");
    }
    record_held("sweep", invariant, class_of(shape_of(puzzle_.board), family_, solvable), asked,
                cases);
  }

 private:
  Puzzle puzzle_;
  Family family_;
  Cells cells_;
  Cells target_;
};

/// At which step the Gray code shows the board.
std::uint64_t step_of(const Vertex& vertex, Shape shape) {
  std::uint64_t code = 0;
  for (std::size_t row = 0; row < shape.rows; ++row) {
    code |= std::uint64_t{vertex[row]} << (row * shape.columns);
  }
  std::uint64_t step = 0;
  for (; code != 0; code >>= 1U) {
    step ^= code;
  }
  return step;
}

}  // namespace

// One board steps through the Gray code, a flip at a time, and the oracle's few solvable boards are
// met in the same order. So the loop looks nothing up.
std::uint64_t boards_between(Shape shape, const Rules& rules, std::uint64_t begin,
                             std::uint64_t end) {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> solvable{{boards_of(shape), 0}};
  for (const auto& [vertex, distance] : solvable_boards(shape, rules)) {
    solvable.emplace_back(step_of(vertex, shape), distance);
  }
  std::ranges::sort(solvable);
  const auto first = std::ranges::lower_bound(solvable, std::pair{begin, std::uint64_t{0}});

  std::vector<Cell> cells;
  cells.reserve((shape.rows * shape.columns) + 1);
  for (std::size_t bit = 0; bit < shape.rows * shape.columns; ++bit) {
    cells.push_back({bit / shape.columns, bit % shape.columns});
  }
  cells.emplace_back();  // For the flip after the last board.
  Functions functions(board_from_code(shape, begin ^ (begin >> 1U)), rules);
  auto next = first;
  for (std::uint64_t step = begin; step < end; ++step) {
    functions.expect_answer(step == next->first ? Count{(next++)->second} : Count{});
    functions.flip(cells[static_cast<std::size_t>(std::countr_one(step))]);
  }
  const auto solved = static_cast<std::uint64_t>(next - first);
  functions.record("minimal", true, solved);
  functions.record("minimal", false, end - begin - solved);
  return end - begin;
}

std::uint64_t every_board(Shape shape, const Rules& rules) {
  return boards_between(shape, rules, 0, boards_of(shape));
}

std::uint64_t every_pair(Shape shape, bool adjacent) {
  std::uint64_t pairs = 0;
  for (std::uint64_t code = 0; code < boards_of(shape); ++code) {
    pairs += every_board(
        shape,
        {.moves = Moves::cells, .adjacent = adjacent, .target = board_from_code(shape, code)});
  }
  return pairs;
}

// Left to itself, the search takes the scalar enumeration on boards this small. So the vector
// search is called as well, wherever it has more than one colouring to try.
std::uint64_t every_nearest(Shape shape, const Rules& rules) {
  NearestOracle oracle(shape, rules);
  std::array<std::uint64_t, 2> plain{};  // Unsolvable, and solvable.
  std::array<std::uint64_t, 2> on_vectors{};
  Puzzle puzzle{Board(1, 1), rules, true};
  const bool on_a_graph = traits_of(puzzle).graph;
  for (std::uint64_t code = 0; code < boards_of(shape); ++code) {
    puzzle.board = board_from_code(shape, code);
    const Nearness least = oracle.best(puzzle.board);
    const Interval found = interval_of(nearest(puzzle.board, rules, [] { return true; }));
    if (!found.is_exact() || found.at_most != least) {
      disagree(puzzle);
    }
    const Outcome outcome = on_a_graph ? vacuous() : laws::vector_search_finds(puzzle, least);
    expect("nearest-vector", outcome, puzzle);
    ++plain[least.wrong_cells == 0 ? 1 : 0];
    on_vectors[least.wrong_cells == 0 ? 1 : 0] += outcome.is_held() ? 1U : 0U;
  }
  for (const bool solvable : {false, true}) {
    constexpr std::array<std::string_view, 1> asked{"nearest"};
    const CaseClass kind = class_of(shape, family_of(puzzle), solvable);
    record_held("sweep", "nearest-minimal", kind, asked, plain[solvable ? 1 : 0]);
    if (!on_a_graph) {
      record_held("sweep", "nearest-vector", kind, asked, on_vectors[solvable ? 1 : 0]);
    }
  }
  return boards_of(shape);
}

std::uint64_t every_solvable_board(Shape shape) {
  const Distances solvable = solvable_boards(shape, {});
  std::uint64_t farthest = 0;
  for (const auto& [vertex, distance] : solvable) {
    Functions(board_at(vertex, shape), {}).expect_answer(distance);
    farthest = std::max(farthest, distance);
  }
  const Puzzle any{chessboard_of(shape, false)};
  if (farthest != axis_diameter(shape.rows) + axis_diameter(shape.columns)) {
    expect("diameter", broken("the farthest board of this size costs ", farthest), any);
  }
  if (shape.rows == shape.columns) {
    if (solvable.size() != laws::solvable_squares(shape.rows)) {
      expect("census", broken(solvable.size(), " boards of this size are solvable"), any);
    }
    Functions(any.board, {}).record("census", true, 1);
  }
  for (const char* name : {"minimal", "diameter"}) {
    Functions(any.board, {}).record(name, true, solvable.size());
  }
  record_held("sweep", "certified", class_of(any), std::array<std::string_view, 1>{"solve"},
              solvable.size());
  return solvable.size();
}

std::uint64_t every_invariant(Shape shape, const Rules& rules, bool nearest) {
  for (std::uint64_t code = 0; code < boards_of(shape); ++code) {
    const Puzzle puzzle{board_from_code(shape, code), rules, nearest};
    const bool solvable = plainly_solvable(puzzle.board, rules);
    const Memory memory;
    for (const Check& check : library_checks()) {
      // `valid-input` spoils the rules itself, so it needs each board only once.
      if (!check.about_the_size && (check.name != "valid-input" || rules == Rules{})) {
        expect(check, puzzle, solvable);
      }
    }
  }
  return boards_of(shape);
}

}  // namespace chessboard::properties::sweep
