// The library's nearest search, on boards large enough for each of its methods.

#include "nearest/search.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "nearest/reply.hpp"
#include "properties/core/memory.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/planted_nearest.hpp"
#include "properties/self_tests/instruction_sets.hpp"
#include "properties/self_tests/library.hpp"
#include "properties/self_tests/searches.hpp"
#include "properties/self_tests/searching.hpp"
#include "properties/self_tests/self_test.hpp"

namespace chessboard::properties::laws {
namespace {

using namespace search;

/// The public function, told to stop at its first, second or third question.
Outcome stopped_from_outside(const Puzzle& puzzle, const Interval& truth, Choices& choices) {
  const std::size_t slices = choices.one_in(4) ? choices.between(2, 3) : 1;
  std::size_t asked = 0;
  const KeepSearching keep_searching = [&] { return ++asked < slices; };
  const Nearest found = nearest(puzzle.board, puzzle.rules, keep_searching);
  if (asked > slices || (asked < slices && !found.exact)) {
    return broken("it asks ", asked, " times, is refused at question ", slices, ", and gives \"",
                  found, '"');
  }
  const NearestCount numbers{found.moves.size(), found.wrong_cells, found.wrong_cells_at_least,
                             found.exact};
  std::size_t left = slices;
  if (choices.one_in(4) &&
      count_nearest(puzzle.board, puzzle.rules, [&] { return --left > 0; }) != numbers) {
    return broken("count_nearest gives other numbers than \"", found, '"');
  }
  if (asked == slices && choices.coin()) {  // It may say no more than its search has proved.
    asked = 0;
    Budget budget(keep_searching);
    const auto [best, floor] = find_best(Problem(puzzle.board, puzzle.rules), budget);
    if (found.exact != (floor == best.score) || found.wrong_cells_at_least != floor.wrong_cells) {
      return broken("it gives \"", found, "\", but its search proved ", nearness(floor));
    }
  } else if (asked == 1 && slices == 1 &&
             found != nearest(puzzle.board, puzzle.rules, std::chrono::seconds{0})) {
    return broken("a time limit of 0 gives another result than a stop at the first question");
  }
  return is_sound(puzzle, "a stopped search", found, truth);
}

/// With a small budget and small batches, the search can be stopped anywhere in any of its methods.
Outcome stopped_from_inside(const Puzzle& puzzle, const Interval& truth, Choices& choices) {
  const Problem problem(puzzle.board, puzzle.rules);
  const std::uint64_t work =
      choices.log_uniform(1, std::min(Budget::slice, 100 * reply_work(problem.many)));
  Budget budget = budget_of(work);
  const Standing standing = find_best(problem, budget, {.threads = 1, .batch_size = 64});
  return is_sound(puzzle, problem, text_of("a search stopped after ", work, " units of work"),
                  standing, truth);
}

Candidate enumerate(const Problem& problem, const Profile& profile, Sharing sharing = {}) {
  Budget budget(always);
  Candidate best = unmoved(problem);
  for (VectorEnumeration enumeration(problem, profile, sharing); enumeration.step(best, budget);) {
  }
  return best;
}

std::optional<Profile> profile_for(const Problem& problem) {
  Budget budget(always);
  return problem.few.colourings() > 1 ? profile_of(problem, budget) : std::nullopt;
}

constexpr std::array search_list{
    SelfTest{
        .name = "nearest-exhaustive",
        .statement = "A search that is not stopped is exact, and agrees with a slower search that "
                     "tries every arrangement of one axis.",
        .under = {.nearest = yes},
        .draw = enumerable_puzzle,
        .calls = {"nearest"},
        .test =
            [](const Puzzle& puzzle) {
              if (work_of(puzzle) > max_exhaustive_work) {
                return vacuous();
              }
              return is_sound(
                  puzzle, "the search", library().nearest(puzzle.board, puzzle.rules),
                  exactly(Memory::recall(exhaustive_nearest, puzzle.board, puzzle.rules)));
            },
    },
    SelfTest{
        .name = "nearest-planted",
        .statement =
            "If under a quarter of each line of a solvable board is flipped, the search is exact: "
            "it makes as many swaps as that board needs, and only the flipped cells stay wrong.",
        .under = {.nearest = yes},
        .draw = planted_puzzle,
        .calls = {"nearest"},
        .test =
            [](const Puzzle& puzzle) {
              const Interval truth = planted_nearest(puzzle.board, puzzle.rules);
              if (!truth.is_exact()) {
                return vacuous();
              }
              return is_sound(puzzle, "the search", library().nearest(puzzle.board, puzzle.rules),
                              truth);
            },
    },
    SelfTest{
        .name = "nearest-stopped",
        .statement = "Wherever a search is stopped, the true number of wrong cells lies between "
                     "its lower bound and its best result, and it says exact only if it is.",
        .under = {.nearest = yes},
        .draw = search_puzzle,
        .calls = {"nearest"},
        .test =
            [](const Puzzle& puzzle) {
              const Interval truth = truth_of(puzzle);
              SeededChoices choices = choices_for(puzzle);
              return together({stopped_from_outside(puzzle, truth, choices),
                               stopped_from_inside(puzzle, truth, choices),
                               stopped_from_inside(puzzle, truth, choices)});
            },
    },
    SelfTest{
        .name = "nearest-vector",
        .statement = "The vector search finds the least, and the same moves, on every instruction "
                     "set and with any number of threads.",
        .under = {.graph = no, .nearest = yes},
        .draw = quickly_enumerable_puzzle,
        .calls = {"nearest"},
        .test =
            [](const Puzzle& puzzle) {
              const Problem problem(puzzle.board, puzzle.rules);
              const auto profile =
                  is_quickly_enumerable(puzzle) ? profile_for(problem) : std::nullopt;
              if (!profile) {
                return vacuous();
              }
              const Candidate first = enumerate(problem, *profile);
              Profile widened = *profile;
              widened.wide = true;
              if (const auto set = instruction_set_that_fails([&] {
                    return enumerate(problem, *profile) == first &&
                           (profile->wide || enumerate(problem, widened).score == first.score);
                  })) {
                return broken("the search on ", *set, " finds another candidate");
              }
              SeededChoices choices = choices_for(puzzle);
              const Sharing sharing{.threads = work_of(puzzle) > 1e5 ? choices.between(1, 3) : 1,
                                    .batch_size = choices.log_uniform(1U << 10U, 1U << 18U)};
              if (enumerate(problem, *profile, sharing) != first) {
                return broken("the search finds another candidate with ", sharing.threads,
                              " threads and batches of ", sharing.batch_size);
              }
              return is_sound(puzzle, problem, "the vector search", {first, first.score},
                              truth_of(puzzle));
            },
    },
};

}  // namespace

Outcome vector_search_finds(const Puzzle& puzzle, Nearness least, Sharing sharing) {
  const Problem problem(puzzle.board, puzzle.rules);
  const auto profile = profile_for(problem);
  if (!profile) {
    return vacuous();
  }
  // The search scores its winner again, so only a tie would show a wrong count in the lanes.
  const Score standing = unmoved(problem).score;
  Workspace workspace;
  const auto hit = scan(problem, *profile, {.inner = {.count = 1}, .outer = {.count = 1}},
                        {standing.wrong_cells, standing.swaps + 1}, workspace);
  if (!hit || hit->score != standing) {
    return broken("the lanes do not give the unmoved lines their score, ", nearness(standing));
  }
  const Nearness found = nearness(enumerate(problem, *profile, sharing).score);
  return found == least ? held() : broken("the vector search finds ", found, ", not ", least);
}

std::span<const SelfTest> of_search() { return search_list; }

}  // namespace chessboard::properties::laws
