#include <chessboard/properties.hpp>

#include <stdexcept>

#include "properties/core/failure.hpp"
#include "properties/guard/guard.hpp"
#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

std::optional<std::string> find_counterexample(const Solver& solver, std::uint64_t seed,
                                               std::size_t cases) {
  bool tried = false;
  for (const Check& bare : checks_of(timed(solver))) {
    const Check check = guarded(bare);
    SeededChoices choices(seed);
    for (std::size_t done = 0; done < cases; ++done) {
      const Puzzle puzzle = any_puzzle(choices, check.domain);
      const Outcome outcome = check.on(puzzle);
      if (outcome.is_broken()) {
        return explained(check, outcome, puzzle).report;
      }
      tried = tried || outcome.is_held();
    }
  }
  if (!tried) {
    throw std::invalid_argument(cases == 0 ? "no invariant applies: there must be at least one case"
                                           : std::string(none_applies));
  }
  return std::nullopt;
}

}  // namespace chessboard::properties
