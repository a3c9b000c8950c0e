// The bounds and the proof of the library's nearest search, each called on its own. A whole search
// often ends before a fault in one of them would show.

#include "nearest/bounds.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "nearest/descent.hpp"
#include "nearest/scalar_enumeration.hpp"
#include "nearest/search.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_bounds.hpp"
#include "properties/self_tests/searches.hpp"
#include "properties/self_tests/searching.hpp"
#include "properties/self_tests/self_test.hpp"

namespace chessboard::properties::laws {
namespace {

using namespace search;

// Work is in the units of a Budget, about a nanosecond each.
/// Enough to widen the strips to 8 lines, and to 20. That takes long, so few cases go so far.
constexpr std::uint64_t work_for_narrow_strips = 100'000;
constexpr std::uint64_t work_for_the_widest_strips = 20'000'000;
/// Enough for each method of the search to have had a turn, on a board of up to this side.
constexpr std::uint64_t work_for_a_round = 200'000;
constexpr std::size_t longest_side_for_a_round = 200;
/// The plain strip bound tries every pattern on every cell, which must stay under a millisecond.
constexpr std::size_t widest_plain_strip = 8;
constexpr std::size_t most_plain_steps = 200'000;
/// Likewise for scoring every colouring, counted in colourings times cells.
constexpr double most_steps_for_every_colouring = 3000;

/// Candidates good and bad: every colouring if there are few, else the descent's first steps.
std::vector<Candidate> some_candidates(const Problem& problem) {
  Budget budget(always);
  std::vector<Candidate> candidates;
  const auto next = [&]() -> Candidate& {
    return candidates.emplace_back(Candidate{{problem.cells() + 1, 0}, {}, {}});
  };
  if (problem.few.colourings() * static_cast<double>(problem.cells()) <=
      most_steps_for_every_colouring) {
    for (ScalarEnumeration enumeration(problem); enumeration.step(next(), budget);) {
    }
    return candidates;
  }
  candidates.push_back(unmoved(problem));
  Descent(problem).step(next(), budget);
  return candidates;
}

std::array<Nearness, 2> imbalance_bounds(const Puzzle& puzzle) {
  const auto tracks = std::get<LineTracks>(chessboard::tracks_of(puzzle.board, puzzle.rules));
  const Side rows(puzzle.board, tracks.rows);
  const Side columns(puzzle.board, tracks.columns);
  return {nearness(imbalance_bound(rows, columns)), nearness(imbalance_bound(columns, rows))};
}

std::array<Nearness, 2> plain_imbalance_bounds(const Puzzle& puzzle) {
  return {plain_imbalance_bound(puzzle), plain_imbalance_bound(transposed(puzzle))};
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

/// What the references know of the answer, and what the best of some candidates shows.
Interval truth_beside(const Puzzle& puzzle, const std::vector<Candidate>& candidates) {
  Interval truth = truth_of(puzzle);
  truth.at_most =
      std::min(truth.at_most, nearness(std::ranges::min(candidates, {}, &Candidate::score).score));
  return truth;
}

Outcome bounds_are_sound(const Puzzle& puzzle) {
  const Problem problem(puzzle.board, puzzle.rules);
  const std::vector<Candidate> candidates = some_candidates(problem);
  // Here a candidate serves as an upper bound, so it must itself be real.
  Outcome guess =
      is_sound(puzzle, problem, "a first guess",
               {std::ranges::min(candidates, {}, &Candidate::score), {}}, truth_of(puzzle));
  if (guess.is_broken()) {
    return guess;
  }
  const Nearness at_most = truth_beside(puzzle, candidates).at_most;
  if (const Nearness bound = std::ranges::max(imbalance_bounds(puzzle)); bound > at_most) {
    return broken("the imbalance bound is ", bound, ", and the answer is at most ", at_most);
  }
  const Count strips =
      strip_bound(problem, choices_for(puzzle).one_in(64) ? work_for_the_widest_strips
                                                          : work_for_narrow_strips);
  return strips && strips <= at_most.wrong_cells ? held()
                                                 : broken("the strip bound is ", to_text(strips),
                                                          ", and the answer is at most ", at_most);
}

Outcome imbalance_is_plain(const Puzzle& puzzle) {
  const std::array found = imbalance_bounds(puzzle);
  const std::array plain = plain_imbalance_bounds(puzzle);
  // On a graph the library also counts parts and distances, so it may only be higher.
  return found == plain || (traits_of(puzzle).graph && found[0] >= plain[0] && found[1] >= plain[1])
             ? held()
             : broken("the imbalance bounds are ", found[0], " and ", found[1], ", plainly ",
                      plain[0], " and ", plain[1]);
}

Outcome last_strip_is_plain(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const std::size_t width = std::min(board.rows(), board.columns());
  if (width > widest_plain_strip || cells_in(board) << width > most_plain_steps) {
    return vacuous();
  }
  const Count bound = strip_bound(Problem(board, puzzle.rules), work_for_narrow_strips);
  const std::uint64_t plain =
      plain_strip_bound(board.columns() == width ? board : transposed(board));
  return bound == plain ? held()
                        : broken("the strip bound ends at ", to_text(bound), ", not ", plain);
}

Outcome strips_count_lone_flips(const Puzzle& puzzle) {
  const Board& like = puzzle.board;
  const std::size_t flips = std::min(like.rows(), like.columns());
  if (flips <= widest_plain_strip) {  // Its first strips would be too narrow to outvote a flip.
    return vacuous();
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

Outcome search_uses_its_bounds(const Puzzle& puzzle) {
  const Problem problem(puzzle.board, puzzle.rules);
  Budget budget = budget_of(work_for_a_round);
  const Score floor = find_best(problem, budget, {.threads = 1, .batch_size = 64}).floor;
  StripBound strips(problem);
  strips.step(budget);
  const Nearness known = std::max(std::ranges::max(plain_imbalance_bounds(puzzle)),
                                  Nearness{strips.wrong_cells_at_least(), 0});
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
      all_free = all_free && referee.along(axis).may_move(line);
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
  if ((!traits_of(puzzle).graph &&
       proved != plainly_stands_alone(puzzle, moves_to(problem, candidate))) ||
      (!proved && stands_alone(problem, candidate, scant))) {
    return broken("the proof that a candidate stands alone errs on ", nearness(candidate.score));
  }
  return proved ? is_sound(puzzle, problem, "the proof that a candidate stands alone",
                           {candidate, candidate.score}, truth)
                : held();
}

Outcome proofs_are_sound(const Puzzle& puzzle) {
  const Problem problem(puzzle.board, puzzle.rules);
  const std::vector<Candidate> candidates = some_candidates(problem);
  const Interval truth = truth_beside(puzzle, candidates);
  SeededChoices choices = choices_for(puzzle);
  std::vector<Outcome> outcomes;
  std::ranges::transform(candidates, std::back_inserter(outcomes), [&](const Candidate& candidate) {
    return proof_is_sound(puzzle, problem, candidate, truth, choices);
  });
  return together(outcomes);
}

constexpr SelfTest of_the_search(std::string_view name, std::string_view statement,
                                 Outcome (*test)(const Puzzle&), Is graph = either,
                                 Range range = {.max_side = max_lines}) {
  return {name,        statement,     {.graph = graph, .nearest = yes},
          range,       search_puzzle, any_number,
          {"nearest"}, test};
}

constexpr std::array bound_list{
    of_the_search("nearest-bounds", "No lower bound of the search is above the true answer.",
                  bounds_are_sound),
    of_the_search("nearest-imbalance", "The imbalance bound is the one that plain code works out.",
                  imbalance_is_plain),
    of_the_search(
        "nearest-strips",
        "Once a strip is the whole board, its bound is the one that plain code works out.",
        last_strip_is_plain),
    of_the_search("nearest-lone-flips",
                  "On two patterns with a diagonal flipped, the strips count each flip.",
                  strips_count_lone_flips, no),
    of_the_search(
        "nearest-floor",
        "A search that has had time for a round of its methods has proved what they prove.",
        search_uses_its_bounds, no, {.max_side = longest_side_for_a_round}),
    of_the_search("nearest-alone",
                  "A candidate is said to stand alone exactly when the manual's argument holds, "
                  "and is then the best.",
                  proofs_are_sound),
};

}  // namespace

std::span<const SelfTest> of_bounds() { return bound_list; }

}  // namespace chessboard::properties::laws
