// The strength `sweep`: every small board, every side of the range, and its edges.

#include <algorithm>
#include <iostream>
#include <set>

#include "properties/checks/run.hpp"
#include "properties/core/evidence.hpp"
#include "properties/core/records.hpp"
#include "properties/guard/guard.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/oracle.hpp"

namespace chessboard::properties {
namespace {

constexpr std::size_t most_swept_bits = 12;
constexpr std::size_t longest_swept_side = 300;
constexpr std::size_t most_swept_cells = std::size_t{1} << 18U;

/// One check under one family of rules. It stops at the first failure.
class Sweep {
 public:
  Sweep(const Check& check, Family family)
      : check_(guarded(check)), family_(family), range_(quick_range(family, check.domain.range)) {
    range_.max_side = std::min(
        range_.max_side, range_.square ? std::size_t{512} : most_swept_cells / range_.min_side);
  }

  std::optional<Failure> run() {
    small_boards();
    solvable_ones();
    every_side();
    edges();
    return failure_;
  }

  [[nodiscard]] std::size_t longest_side() const { return range_.max_side; }

 private:
  void ask(std::string_view part, const Puzzle& puzzle) {
    const Outcome outcome = failure_ ? vacuous() : check_.on(puzzle);
    if (outcome.is_broken()) {
      failure_ = explained(check_, outcome, puzzle);
    } else if (outcome.is_held()) {
      record_held("sweep", check_.name, class_of(puzzle), {});
      count_evidence({"swept", part});
    }
  }

  [[nodiscard]] std::vector<Shape> shapes_up_to(std::size_t side) const {
    std::vector<Shape> shapes;
    for (std::size_t cell = 0; cell < side * side; ++cell) {
      if (const Shape shape{1 + (cell / side), 1 + (cell % side)}; fits(range_, shape)) {
        shapes.push_back(shape);
      }
    }
    std::ranges::sort(shapes, {},
                      [](Shape one) { return std::pair(one.rows * one.columns, one.rows); });
    return shapes;
  }

  void small_boards() {
    for (const Shape shape : shapes_up_to(most_swept_bits)) {
      Puzzle puzzle = any_puzzle(choices_, family_, shape);
      const std::size_t cells = cells_in(puzzle.board);
      const std::size_t bits = puzzle.rules.target ? 2 * cells : cells;
      const bool is_small =
          bits <= most_swept_bits || (bits == 16 && shape.rows == 4 && family_ == Family::classic);
      for (std::uint64_t code = 0; is_small && !failure_ && code < std::uint64_t{1} << bits;
           ++code) {
        puzzle.board = board_from_code(shape, code);
        if (puzzle.rules.target) {
          puzzle.rules.target = board_from_code(shape, code >> cells);
        }
        ask("every small board", puzzle);
      }
    }
  }

  void solvable_ones() {
    for (const Shape shape : shapes_up_to(family_ == Family::classic ? 8 : 0)) {
      std::set<Vertex> in_order;
      for (const auto& [vertex, distance] : solvable_boards(shape, {})) {
        in_order.insert(vertex);
      }
      for (const Vertex& vertex : in_order) {
        ask("every solvable board up to 8 x 8", {board_at(vertex, shape)});
      }
    }
  }

  /// As thin as the range allows, both ways.
  [[nodiscard]] std::vector<Shape> with_a_side_of(std::size_t side) const {
    const std::size_t thin = std::clamp<std::size_t>(3, range_.min_side, side);
    return range_.square ? std::vector<Shape>{{side, side}}
                         : std::vector<Shape>{{thin, side}, {side, thin}};
  }

  void sample(std::string_view part, Shape shape, std::size_t count) {
    for (std::size_t done = 0; done < count && !failure_; ++done) {
      ask(part, any_puzzle(choices_, family_, shape));
    }
  }

  void every_side() {
    for (std::size_t side = range_.min_side; side <= std::min(range_.max_side, longest_swept_side);
         ++side) {
      for (const Shape shape : with_a_side_of(side)) {
        sample("every side", shape, 10);
      }
    }
  }

  void edges() {
    std::set<std::size_t> sides{range_.min_side, range_.max_side - 1, range_.max_side};
    for (std::size_t power = 8; power <= range_.max_side + 1; power *= 2) {
      sides.insert({power - 1, power, power + 1});
    }
    std::erase_if(
        sides, [&](std::size_t side) { return side < range_.min_side || side > range_.max_side; });
    for (const std::size_t side : sides) {
      std::vector<Shape> shapes = with_a_side_of(side);
      shapes.insert(shapes.end(), range_.square || side > longest_swept_side ? 0 : 1, {side, side});
      for (const Shape shape : shapes) {
        sample("the edges of the range, and of words", shape,
               std::clamp<std::size_t>(most_swept_cells / (shape.rows * shape.columns), 2, 40));
      }
    }
    for (const Shape shape : with_a_side_of(std::clamp(
             range_.max_side, range_.min_side, std::max(range_.min_side, longest_swept_side)))) {
      two_flips(shape);
    }
  }

  /// A slip such as ^= for |= lets two wrong cells cancel.
  void two_flips(Shape shape) {
    Puzzle puzzle = any_puzzle(choices_, family_, shape);
    const Board goal = goals(shape, puzzle.rules).front();
    const Cell last{shape.rows - 1, shape.columns - 1};
    for (std::size_t distance = 0; distance < shape.rows + shape.columns; ++distance) {
      const Cell other = distance < shape.rows ? Cell{distance, last.column}
                                               : Cell{last.row, distance - shape.rows};
      puzzle.board = goal;
      puzzle.board.flip(last.row, last.column);
      puzzle.board.set(other.row, other.column, !goal.at(other.row, other.column));
      ask("two flipped cells at every distance", puzzle);
    }
  }

  Check check_;
  Family family_;
  Range range_;
  SeededChoices choices_{checks_seed()};
  std::optional<Failure> failure_;
};

/// Agreement with the oracle and the plain solver implies the other invariants.
bool is_swept(const Subject& subject, const Check& check) {
  return subject.law != nullptr || check.name.ends_with("minimal") ||
         check.name.ends_with(".plain-solver");
}

void sweep_check(Run& run, const Check& check) {
  for (const Family family : check.domain.families) {
    if (check.domain.range.min_side > quick_range(family, {.max_side = 512}).max_side) {
      run.leave_out(
          text_of(check.name, " under ", name_of(family), ", whose boards are all too large"));
      continue;
    }
    Sweep sweep(check, family);
    if (const std::optional<Failure> failure = sweep.run()) {
      run.fail(*failure);
      return;
    }
    if (sweep.longest_side() < check.domain.range.max_side) {
      run.leave_out(
          text_of(check.name, " under ", name_of(family), " on sides over ", sweep.longest_side()));
    }
    std::cout << "ok      " << check.name << " under " << name_of(family) << '\n';
  }
}

}  // namespace

int run_sweep() {
  Run run("sweep");
  for (const Subject& subject : subjects()) {
    for (const Check& check : subject.checks()) {
      if (is_swept(subject, check)) {
        sweep_check(run, check);
      }
    }
  }
  return run.finish();
}

}  // namespace chessboard::properties
