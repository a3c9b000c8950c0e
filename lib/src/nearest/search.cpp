#include "nearest/search.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <utility>
#include <vector>

#include "nearest/bounds.hpp"
#include "nearest/descent.hpp"
#include "nearest/reply.hpp"
#include "nearest/scalar_enumeration.hpp"
#include "nearest/sieve.hpp"

namespace chessboard::search {
namespace {

// With less work than this the scalar enumeration is over before tables could be built.
constexpr double little_work = 10'000;
// About 44 free lines, which take an hour.
constexpr double most_colourings = 4e12;
// While an enumeration runs, each other method gets one part of the work to this many.
constexpr std::uint64_t enumeration_share = 32;

// One way to better the candidate or the floor. `step` is false when it has no more to give.
struct Method {
  std::function<bool()> step;
  std::uint64_t cost_factor = enumeration_share;
  std::uint64_t charged = 0;
};

template <class Enumeration>
Method enumerating(Enumeration enumeration, Standing& standing, Budget& budget) {
  return {.step =
              [enumeration = std::move(enumeration), &standing, &budget]() mutable {
                if (!enumeration.step(standing.best, budget)) {
                  standing.floor = standing.best.score;
                }
                return true;
              },
          .cost_factor = 1};
}

Method fastest_enumeration(const Problem& problem, Sharing sharing, Standing& standing,
                           Budget& budget) {
  if (problem.has_graph()) {
    return enumerating(Sieve(problem), standing, budget);
  }
  std::optional<Profile> profile = profile_of(problem, budget);
  return profile ? enumerating(VectorEnumeration(problem, std::move(*profile), sharing), standing,
                               budget)
                 : enumerating(ScalarEnumeration(problem), standing, budget);
}

Method descending(const Problem& problem, Standing& standing, Budget& budget) {
  return {.step = [descent = Descent(problem), tried = std::optional<Score>(), &problem, &standing,
                   &budget]() mutable {
    descent.step(standing.best, budget);
    if (tried != standing.best.score && !budget.ended()) {
      tried = standing.best.score;
      if (stands_alone(problem, standing.best, budget)) {
        standing.floor = standing.best.score;
      }
    }
    return true;
  }};
}

Method weighing(const Side& side, const Side& across, Standing& standing, Budget& budget) {
  return {.step = [&] {
    standing.floor = std::max(standing.floor, imbalance_bound(side, across));
    budget.spend(2 * reply_work(side));
    return false;
  }};
}

Method cutting_strips(const Problem& problem, Standing& standing, Budget& budget) {
  return {.step = [strips = StripBound(problem), &standing, &budget]() mutable {
    const bool more = strips.step(budget);
    standing.floor = std::max(standing.floor, Score{strips.wrong_cells_at_least(), 0});
    return more;
  }};
}

Standing take_turns(const Problem& problem, Budget& budget, Sharing sharing) {
  Standing standing{.best = complete(problem, problem.few.unmoved()), .floor = {}};
  const double colourings = problem.few.colourings();
  if ((colourings - 1) * static_cast<double>(reply_work(problem.many)) < little_work) {
    ScalarEnumeration enumeration(problem);
    while (colourings > 1 && enumeration.step(standing.best, budget)) {
    }
    standing.floor = standing.best.score;
    return standing;
  }

  std::vector<Method> methods;
  if (budget.spend(reply_work(problem.many)) && colourings <= most_colourings) {
    methods.push_back(fastest_enumeration(problem, sharing, standing, budget));
  }
  methods.push_back(descending(problem, standing, budget));
  methods.push_back(weighing(problem.many, problem.few, standing, budget));
  methods.push_back(weighing(problem.few, problem.many, standing, budget));
  methods.push_back(cutting_strips(problem, standing, budget));

  // The method that has been charged least goes next.
  while (standing.floor < standing.best.score && !budget.ended()) {
    const auto method = std::ranges::min_element(methods, {}, &Method::charged);
    const std::uint64_t before = budget.spent();
    if (method->step()) {
      method->charged += (budget.spent() - before) * method->cost_factor;
    } else {
      methods.erase(method);
    }
  }
  return standing;
}

}  // namespace

Standing find_best(const Problem& problem, Budget& budget, Sharing sharing) {
  Standing standing = take_turns(problem, budget, sharing);
  if (budget.cut_a_flow()) {
    // No bound on the wrong cells rests on a flow. If the first flows took all the time, one step
    // of the descent still finds the colours of a solvable board.
    standing.floor.swaps = 0;
    const KeepSearching always = [] { return true; };
    Budget one_step(always);
    Descent(problem).step(standing.best, one_step);
  }
  assert(standing.floor <= standing.best.score);
  assert(problem.few.reaches(standing.best.few) && problem.many.reaches(standing.best.many));
  return standing;
}

}  // namespace chessboard::search
