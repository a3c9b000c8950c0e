// The enumeration on a graph, called on its own. In a whole search, the local search has mostly
// found the best before it, and would hide a colouring that it drops by mistake.

#include "nearest/sieve.hpp"

#include <array>
#include <vector>

#include "nearest/reply.hpp"
#include "properties/self_tests/searches.hpp"
#include "properties/self_tests/searching.hpp"
#include "properties/self_tests/self_test.hpp"

namespace chessboard::properties::laws {
namespace {

using namespace search;

Score one_swap_worse(Score score) { return {score.wrong_cells, score.swaps + 1}; }

/// The pass along a chain must give just what the flow gives. No test may give more.
bool quick_counts_agree(const Side& side, const std::vector<Price>& price, Score least) {
  return may_score_under(side, price, one_swap_worse(least)) &&
         (!side.is_adjacent() || !may_score_under(side, price, least));
}

bool counts_without_a_flow(const Side& side, const Colouring& across) {
  const std::vector<Price> price = prices(side, across);
  return quick_counts_agree(side, price, cheapest(side, price).score);
}

constexpr std::array sieve_list{
    SelfTest{
        .name = "nearest-sieve",
        .statement = "On a graph, the quick counts that spare the search a flow never drop an "
                     "arrangement that would win, even by a single swap.",
        .under = {.graph = yes, .nearest = yes},
        .draw = quickly_enumerable_puzzle,
        .calls = {"nearest"},
        .test =
            [](const Puzzle& puzzle) {
              const Problem problem(puzzle.board, puzzle.rules);
              Budget budget(always);
              Sieve sieve(problem);
              Colourings next(problem.few);
              for (int left = 12; left > 0; left = next.advance() ? left - 1 : 0) {
                const Candidate exact = complete(problem, next.current());
                Candidate best{one_swap_worse(exact.score), {}, {}};
                sieve.step(best, budget);
                if (best != exact) {
                  return broken("it drops an arrangement that gives ", nearness(exact.score));
                }
                if (!counts_without_a_flow(problem.many, exact.few) ||
                    !counts_without_a_flow(problem.few, exact.many)) {
                  return broken("a quick count errs beside the arrangement that gives ",
                                nearness(exact.score));
                }
              }
              return held();
            },
    },
};

}  // namespace

std::span<const SelfTest> of_sieve() { return sieve_list; }

Outcome quick_counts_give(const Puzzle& puzzle, Nearness least) {
  const Problem problem(puzzle.board, puzzle.rules);
  return quick_counts_agree(problem.many, prices(problem.many, problem.few.unmoved()),
                            {least.wrong_cells, least.swaps})
             ? held()
             : broken("the quick counts do not give ", least);
}

}  // namespace chessboard::properties::laws
