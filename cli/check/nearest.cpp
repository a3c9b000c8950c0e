#include "check/nearest.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/plain_bounds.hpp"
#include "properties/reference/planted_nearest.hpp"
#include "properties/reference/right_answer.hpp"
#include "show/sentences.hpp"

namespace chessboard::cli {
namespace {

using namespace properties;

/// What the references can tell of the best result, with no more work than it takes to reach
/// `wanted` as a lower bound.
Interval best_possible(const Board& board, const Rules& rules, Nearness wanted) {
  if (wanted == Nearness{}) {
    return {};
  }
  Interval known =
      has_quick_flows(shape_of(board), rules) ? planted_nearest(board, rules) : Interval{};
  const Puzzle puzzle{board, rules};
  if (!known.is_exact()) {
    known.at_least =
        std::max(plain_imbalance_bound(puzzle), plain_imbalance_bound(transposed(puzzle)));
  }
  const bool settled = wanted <= known.at_least || known.is_exact();
  return !settled && exhaustive_work(shape_of(board), rules) <= max_exhaustive_work
             ? exactly(exhaustive_nearest(board, rules))
             : known;
}

}  // namespace

Ruling confirm_nearest(const Board& board, const Rules& rules, const Nearest& claim, bool optimal) {
  const bool must_be_best = claim.exact || optimal;
  const Nearness claimed = must_be_best ? interval_of(claim).at_most : interval_of(claim).at_least;
  const Interval known = best_possible(board, rules, claimed);
  if (known.at_most < claimed) {
    return {Exit::fault_found,
            fmt::format("{}: {} can leave {}",
                        must_be_best ? "it is not the least" : "the lower bound is too high",
                        counted(known.at_most.swaps, "swap"),
                        counted(known.at_most.wrong_cells, "wrong cell"))};
  }
  const std::string replayed = "the moves are allowed and leave that many wrong cells";
  if (known.at_least < claimed) {
    return {Exit::undecided,
            fmt::format("{}, but the board is too large to confirm {}. That takes trying every "
                        "outcome of one axis, which reaches {}",
                        replayed, must_be_best ? "that they are the best" : "the lower bound",
                        Referee({board, rules}).has_distances() ? "20 x 200" : "26 x 26")};
  }
  return {Exit::answered,
          replayed + (must_be_best
                          ? "\noptimal: no moves leave fewer, and no shorter list leaves as few"
                          : fmt::format(", and no moves leave fewer than {}",
                                        claim.wrong_cells_at_least))};
}

}  // namespace chessboard::cli
