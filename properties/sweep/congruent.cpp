#include <algorithm>
#include <bit>
#include <vector>

#include "properties/core/memory.hpp"
#include "properties/generators/puzzles.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/sweep/checks.hpp"

namespace chessboard::properties::sweep {
namespace {

/// Judges the claim with each bit of each of some of its numbers changed in turn.
template <class Claim>
class BitFlipper {
 public:
  BitFlipper(const Puzzle& puzzle, Claim& claim) : puzzle_(&puzzle), claim_(&claim) {}

  void operator()(Solution& solution) const {
    (*this)(solution.moves);
    auto& [rows, columns, cells] = solution.potentials;
    for (std::vector<Potential>* potentials : {&rows, &columns, &cells}) {
      for (Potential& potential : *potentials) {
        flip(potential.back());
      }
    }
  }
  void operator()(Nearest& claim) const {
    (*this)(claim.moves);
    flip(claim.wrong_cells, claim.wrong_cells_at_least);
  }
  void operator()(std::vector<Move>& moves) const {
    if (!moves.empty()) {
      std::visit(*this, moves.back());
    }
  }
  void operator()(LineSwap& swap) const { flip(swap.a, swap.b); }
  void operator()(CellSwap& swap) const {
    flip(swap.a.row, swap.a.column, swap.b.row, swap.b.column);
  }
  void operator()(Obstruction& obstruction) const { std::visit(*this, obstruction); }
  void operator()(OddRectangle& claim) const {
    flip(claim.top, claim.left, claim.bottom, claim.right);
  }
  void operator()(UnbalancedLine& claim) const { flip(claim.index, claim.ones); }
  void operator()(UnequalCounts& claim) const { flip(claim.ones, claim.goal_ones); }
  void operator()(PinnedLines& claim) const {
    auto& [zero, one] = claim.conflicts;
    if (claim.parts[0].empty()) {
      flip(zero.first, zero.last, one.first, one.last);
    } else {
      flip(claim.parts[0].back(), claim.parts[1].front());
    }
  }

 private:
  template <class Number, class... Others>
  void flip(Number& number, Others&... others) const {
    const Number honest = number;
    for (std::size_t bit = 0; bit < 8 * sizeof(Number); ++bit) {
      number = honest ^ static_cast<Number>(std::uint64_t{1} << bit);
      expect("checker-exact", laws::checker_exact_on(*puzzle_, *claim_), *puzzle_);
    }
    number = honest;
    (flip(others), ...);
  }

  const Puzzle* puzzle_;
  Claim* claim_;
};

}  // namespace

std::uint64_t claims_one_bit_off(Family family, Shape shape, std::size_t count) {
  SeededChoices choices(shape.columns);
  for (std::size_t done = 0; done < count; ++done) {
    const Memory memory;
    const Puzzle puzzle = any_puzzle(choices, family, shape);
    if (puzzle.nearest) {
      Nearest claim = nearest(puzzle.board, puzzle.rules, [] { return true; });
      BitFlipper(puzzle, claim)(claim);
    } else {
      Answer claim = solve(puzzle.board, puzzle.rules);
      std::visit(BitFlipper(puzzle, claim), claim);
    }
  }
  return count;
}

std::uint64_t counts_off_by(std::size_t power) {
  const Board goal = chessboard_of({1, 4 * power}, false);
  const Puzzle too_many{
      board_of(shape_of(goal), [&](auto, auto c) { return c % 2 == 1 || c < 2 * power; })};
  Puzzle misplaced{goal};
  flip_block(misplaced.board, {0, 0}, {0, power - 1});
  const Rules cells{.moves = Moves::cells};
  const Rules to_goal{.moves = Moves::cells, .target = goal};
  std::uint64_t puzzles = 0;
  for (const Board& board : {too_many.board, misplaced.board, goal}) {
    for (const Rules& rules : {Rules{}, Rules{.adjacent = true}, cells, to_goal}) {
      const Puzzle puzzle{board, rules};
      expect_judged("plain-solver", puzzle, board != too_many.board);
      const Move any = rules.moves == Moves::cells ? Move{CellSwap{{0, 0}, {0, 1}}}
                                                   : LineSwap{Axis::columns, 0, 1};
      for (const Solution& claim : {Solution{}, Solution{std::vector(power, any)},
                                    Solution{{}, {.rows = std::vector<Potential>(power)}}}) {
        expect("checker-exact", laws::checker_exact_on(puzzle, claim), puzzle);
      }
      expect("checker-exact", laws::checker_exact_on(puzzle, Nearest{.moves = {}, .exact = true}),
             puzzle);
      ++puzzles;
    }
  }
  return puzzles;
}

// Any key such as a * lines + b or a << 20 | b, cut to any width, confuses one of these pairs with
// the pair of the two centres.
std::uint64_t pairs_one_bit_apart(std::size_t lines) {
  const LinePair centres{0, (std::bit_floor(lines) / 2) + 1};
  const Board goal = chessboard_of({1, lines}, false);
  Puzzle stars{swapped(goal, LineSwap{Axis::columns, centres.a, centres.b}),
               {.column_pairs = {{centres}}}};
  const Rules centres_only = stars.rules;
  for (std::size_t bit = 2; 2 * bit < centres.b; bit *= 2) {
    for (const LinePair pair : {LinePair{bit, centres.b}, LinePair{0, centres.b + bit}}) {
      const LineSwap swap{Axis::columns, pair.a, pair.b};
      const Puzzle unlisted{swapped(goal, swap), centres_only};
      const Nearest claim{.moves = {swap}, .exact = true};
      const bool is_refused = find_flaw(unlisted.board, unlisted.rules, claim).has_value();
      expect("checker-exact", is_refused ? held() : broken("the checker accepts ", claim),
             unlisted);
      stars.rules.column_pairs.value().push_back(pair);
    }
    // Every leaf is wrong, so the solver needs every pair.
    stars.board.apply(LineSwap{Axis::columns, bit, centres.b + bit});
  }
  expect_judged("certified", stars, true);
  return stars.rules.column_pairs.value().size();
}

}  // namespace chessboard::properties::sweep
