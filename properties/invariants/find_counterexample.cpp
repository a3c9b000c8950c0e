#include <chessboard/properties.hpp>

#include <stdexcept>

#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

std::optional<std::string> find_counterexample(const Solver& solver, std::uint64_t seed,
                                               std::size_t cases) {
  bool tried = false;
  for (const Check& check : checks_of(solver)) {
    SeededChoices choices(seed);
    for (std::size_t done = 0; done < cases; ++done) {
      const Puzzle puzzle = any_puzzle(choices, check.domain);
      const Outcome outcome = check.on(puzzle);
      if (outcome.is_broken()) {
        const Puzzle smallest = shrunk(check, puzzle);
        return Failure(check, check.on(smallest), smallest).report;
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
