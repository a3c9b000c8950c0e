#include "properties/sweep/checks.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "properties/core/describe.hpp"
#include "properties/core/evidence.hpp"
#include "properties/generators/boards.hpp"
#include "properties/invariants/examine.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/oracle.hpp"

namespace chessboard::properties::sweep {
namespace {

std::uint64_t boards_of(Shape shape) { return std::uint64_t{1} << (shape.rows * shape.columns); }

[[noreturn]] void disagree(const Puzzle& puzzle) {
  const Invariant* invariant = first_broken(library(), puzzle);
  throw Fault(invariant != nullptr
                  ? shrunk_report(*invariant, library(), puzzle)
                  : "broken invariant: minimal\n  The oracle disagrees.\n" + describe(puzzle));
}

void expect_answer(const Board& board, const Rules& rules, std::uint64_t distance) {
  if (count_swaps(board, rules) != distance || find_flaw(board, rules, solve(board, rules))) {
    disagree({board, rules});
  }
}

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
// met in the same order. So the loop allocates nothing and looks nothing up.
std::uint64_t boards_between(Shape shape, const Rules& rules, std::uint64_t begin,
                             std::uint64_t end) {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> solvable{{boards_of(shape), 0}};
  for (const auto& [vertex, distance] : solvable_boards(shape, rules)) {
    solvable.emplace_back(step_of(vertex, shape), distance);
  }
  std::ranges::sort(solvable);
  auto next = std::ranges::lower_bound(solvable, std::pair{begin, std::uint64_t{0}});

  std::vector<Cell> cells;
  cells.reserve((shape.rows * shape.columns) + 1);
  for (std::size_t bit = 0; bit < shape.rows * shape.columns; ++bit) {
    cells.push_back({bit / shape.columns, bit % shape.columns});
  }
  cells.emplace_back();  // For the flip after the last board.
  Board board = board_from_code(shape, begin ^ (begin >> 1U));
  for (std::uint64_t step = begin; step < end; ++step) {
    if (step == next->first) {
      expect_answer(board, rules, (next++)->second);
    } else if (count_swaps(board, rules)) {
      disagree({board, rules});
    }
    const Cell cell = cells[static_cast<std::size_t>(std::countr_one(step))];
    board.flip(cell.row, cell.column);
  }
  count_evidence("sweep", "minimal", end - begin);
  return end - begin;
}

std::uint64_t every_board(Shape shape, const Rules& rules) {
  return boards_between(shape, rules, 0, boards_of(shape));
}

std::uint64_t every_pair(Shape shape) {
  std::uint64_t pairs = 0;
  for (std::uint64_t code = 0; code < boards_of(shape); ++code) {
    pairs += every_board(shape, {.moves = Moves::cells, .target = board_from_code(shape, code)});
  }
  return pairs;
}

std::uint64_t every_nearest(Shape shape, const Rules& rules) {
  NearestOracle oracle(shape, rules);
  for (std::uint64_t code = 0; code < boards_of(shape); ++code) {
    const Board board = board_from_code(shape, code);
    const Nearest found = library().nearest(board, rules);
    if (!found.exact || score_of(found) != oracle.best(board)) {
      disagree({board, rules, true});
    }
  }
  count_evidence("sweep", "nearest-minimal", boards_of(shape));
  return boards_of(shape);
}

std::uint64_t every_solvable_board(Shape shape) {
  const Distances solvable = solvable_boards(shape, {});
  const std::string size = std::to_string(shape.rows) + " x " + std::to_string(shape.columns);
  std::uint64_t farthest = 0;
  for (const auto& [vertex, distance] : solvable) {
    expect_answer(board_at(vertex, shape), {}, distance);
    farthest = std::max(farthest, distance);
  }
  if (farthest != axis_diameter(shape.rows) + axis_diameter(shape.columns)) {
    throw Fault("broken invariant: diameter\n  At " + size + " it is " + std::to_string(farthest));
  }
  if (shape.rows == shape.columns) {
    if (solvable.size() != laws::solvable_squares(shape.rows)) {
      throw Fault("broken invariant: census\n  At " + size + " it is " +
                  std::to_string(solvable.size()));
    }
    count_evidence("sweep", "census");
  }
  for (const char* name : {"minimal", "certified", "diameter"}) {
    count_evidence("sweep", name, solvable.size());
  }
  return solvable.size();
}

std::uint64_t every_invariant(Shape shape, const Rules& rules, bool nearest) {
  for (std::uint64_t code = 0; code < boards_of(shape); ++code) {
    const Puzzle puzzle{board_from_code(shape, code), rules, nearest};
    for (const Invariant& invariant : catalogue()) {
      const Outcome outcome =
          invariant.about_the_size ? vacuous() : hold(invariant, library(), puzzle);
      if (outcome.is_broken()) {
        throw Fault(shrunk_report(invariant, library(), puzzle));
      }
      if (outcome.status == Outcome::Status::held) {
        count_evidence("sweep", invariant.name);
      }
    }
  }
  return boards_of(shape);
}

}  // namespace chessboard::properties::sweep
