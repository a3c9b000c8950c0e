// The bounds and the proof of the library's nearest search, each called on its own. A whole search
// often ends before a fault in one of them would show.

#include "nearest/bounds.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "nearest/descent.hpp"
#include "nearest/plain_enumeration.hpp"
#include "nearest/search.hpp"
#include "properties/generators/searches.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/invariants/searching.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_bounds.hpp"

namespace chessboard::properties::laws {
namespace {

using namespace search;

/// Candidates good and bad: every colouring if there are few, else the descent's first steps.
std::vector<Candidate> some_candidates(const Problem& problem) {
  Budget budget(always);
  std::vector<Candidate> candidates;
  const auto next = [&]() -> Candidate& {
    return candidates.emplace_back(Candidate{{problem.cells() + 1, 0}, {}, {}});
  };
  if (problem.few.colourings() * static_cast<double>(problem.cells()) <= 3000) {
    for (PlainEnumeration enumeration(problem); enumeration.step(next(), budget);) {
    }
    return candidates;
  }
  candidates.push_back(unmoved(problem));
  Descent(problem).step(next(), budget);
  return candidates;
}

Outcome imbalance_is_plain(const Puzzle& puzzle, const Nearness& at_most) {
  const Side rows(puzzle.board, puzzle.rules, Axis::rows);
  const Side columns(puzzle.board, puzzle.rules, Axis::columns);
  const std::array found{nearness(imbalance_bound(rows, columns)),
                         nearness(imbalance_bound(columns, rows))};
  const std::array plain{plain_imbalance_bound(puzzle), plain_imbalance_bound(transposed(puzzle))};
  // On a graph the library also counts parts and distances, so it may only be higher.
  const bool as_plain =
      has_graph(puzzle.rules) ? found[0] >= plain[0] && found[1] >= plain[1] : found == plain;
  return as_plain && std::ranges::max(found) <= at_most
             ? held()
             : broken("the imbalance bounds are ", found[0], " and ", found[1], ", plainly ",
                      plain[0], " and ", plain[1], ", and the answer is at most ", at_most);
}

/// After so much work, but at least after the narrowest strips. Nothing if the bound ever falls.
Count strip_bound(const Problem& problem, std::uint64_t work) {
  Budget budget(always);
  StripBound strips(problem);
  std::uint64_t bound = 0;
  for (bool more = true; more && budget.spent() < work + (8 * problem.cells());) {
    more = strips.step(budget);
    if (std::exchange(bound, strips.wrong_cells_at_least()) > strips.wrong_cells_at_least()) {
      return std::nullopt;
    }
  }
  return bound;
}

Outcome strips_are_sound(const Puzzle& puzzle, const Problem& problem, std::uint64_t at_most,
                         Choices& choices) {
  const Board& board = puzzle.board;
  const std::size_t width = std::min(board.rows(), board.columns());
  // The widest strips take long, so few cases go on to them.
  const Count bound = strip_bound(problem, choices.one_in(64) ? 20'000'000 : 100'000);
  if (!bound || bound > at_most) {
    return broken("the strip bound is ", to_text(bound), ", and ", at_most,
                  " wrong cells can stay");
  }
  if (width <= 8 && cells_in(board) << width <= 200'000) {  // The last strip is the whole board.
    const std::uint64_t plain =
        plain_strip_bound(board.columns() == width ? board : transposed(board));
    return bound == plain ? held() : broken("the strip bound ends at ", *bound, ", not ", plain);
  }
  return held();
}

/// On a board of two patterns with a diagonal flipped, every strip finds each of its flips.
Outcome strips_count_lone_flips(const Board& like) {
  const std::size_t flips = std::min(like.rows(), like.columns());
  if (flips < 9) {
    return held();
  }
  Board board = product(first_cells(like, Axis::rows), first_cells(like, Axis::columns));
  for (std::size_t index = 0; index < flips; ++index) {
    board.flip(index * board.rows() / flips, index * board.columns() / flips);
  }
  const Count bound =
      strip_bound(Problem(board, {}), flips << std::bit_width(cells_in(board) / flips));
  return bound == flips ? held()
                        : broken("the strip bound is ", to_text(bound),
                                 " on a board like this with ", flips, " lone flips");
}

/// A search that has had the time for a round of its methods has proved what they prove.
Outcome search_uses_its_bounds(const Puzzle& puzzle, const Problem& problem) {
  if (std::max(problem.few.size(), problem.many.size()) > 200 || has_graph(puzzle.rules)) {
    return held();
  }
  Budget budget = budget_of(200'000);
  const Score floor = find_best(problem, budget, {.threads = 1, .batch_size = 64}).floor;
  StripBound strips(problem);
  strips.step(budget);
  const Nearness known =
      std::max({plain_imbalance_bound(puzzle), plain_imbalance_bound(transposed(puzzle)),
                Nearness{strips.wrong_cells_at_least(), 0}});
  return nearness(floor) >= known
             ? held()
             : broken("the search proves ", nearness(floor), ", and its bounds give ", known);
}

/// The proof that docs/nearest.md gives: thinly spread wrong cells, and no shorter way to them.
bool plainly_stands_alone(const Puzzle& puzzle, const std::vector<Move>& moves) {
  const Shape shape = shape_of(puzzle.board);
  const Board end = played(puzzle.board, puzzle.rules, moves).value();
  const bool corner = differences(end, chessboard_of(shape, false)) != wrong_cells(end);
  const Referee referee(puzzle);
  const auto inverse_is_shorter = [&](Axis axis) {
    const std::size_t lines = puzzle.board.lines(axis);
    const auto swaps = static_cast<std::size_t>(std::ranges::count(
        moves, axis, [](const Move& move) { return std::get<LineSwap>(move).axis; }));
    bool all_free = lines % 2 == 0;
    for (std::size_t line = 0; line < lines; ++line) {
      all_free = all_free && referee.may_move(axis, line);
    }
    return all_free && (lines / 2) - swaps < swaps;
  };
  return !inverse_is_shorter(Axis::rows) && !inverse_is_shorter(Axis::columns) &&
         is_thinly_spread(board_of(shape, [&](std::size_t r, std::size_t c) {
           return end.at(r, c) != (((r + c) % 2 == 0) == corner);
         }));
}

Outcome proof_is_sound(const Puzzle& puzzle, const Problem& problem, const Candidate& candidate,
                       const Interval& truth, Choices& choices) {
  Budget ample(always);
  Budget scant = budget_of(choices.between(
      1, std::min(Budget::slice, (reply_work(problem.few) * 2) + reply_work(problem.many))));
  const bool proved = stands_alone(problem, candidate, ample);
  if ((!has_graph(puzzle.rules) &&
       proved != plainly_stands_alone(puzzle, moves_to(problem, candidate))) ||
      (!proved && stands_alone(problem, candidate, scant))) {
    return broken("the proof that a candidate stands alone errs on ", nearness(candidate.score));
  }
  return proved ? is_sound(puzzle, problem, "the proof that a candidate stands alone",
                           {candidate, candidate.score}, truth)
                : held();
}

constexpr std::array bound_list{
    Invariant{
        .name = "nearest-bounds",
        .statement = "No lower bound of the search is above the true answer, and the search never "
                     "proves a result best unless it is.",
        .rules = under::nearest,
        .draw = search_puzzle,
        .calls = {"nearest"},
        .law =
            [](const Solver&, const Puzzle& puzzle) {
              const Problem problem(puzzle.board, puzzle.rules);
              const std::vector<Candidate> candidates = some_candidates(problem);
              const Candidate best = std::ranges::min(candidates, {}, &Candidate::score);
              Interval truth = truth_of(puzzle);
              std::vector outcomes{is_sound(puzzle, problem, "a first guess", {best, {}}, truth)};
              truth.at_most = std::min(truth.at_most, nearness(best.score));

              SeededChoices choices = choices_for(puzzle);
              outcomes.push_back(imbalance_is_plain(puzzle, truth.at_most));
              outcomes.push_back(
                  strips_are_sound(puzzle, problem, truth.at_most.wrong_cells, choices));
              outcomes.push_back(strips_count_lone_flips(puzzle.board));
              outcomes.push_back(search_uses_its_bounds(puzzle, problem));
              for (const Candidate& candidate : candidates) {
                outcomes.push_back(proof_is_sound(puzzle, problem, candidate, truth, choices));
              }
              return first_that_broke(outcomes);
            },
    },
};

}  // namespace

std::span<const Invariant> of_bounds() { return bound_list; }

}  // namespace chessboard::properties::laws
