#include <chessboard/properties.hpp>

#include <stdexcept>

#include "properties/invariants/examine.hpp"

namespace chessboard::properties {

std::optional<std::string> find_counterexample(const Solver& solver, std::uint64_t seed,
                                               std::size_t cases) {
  bool tried = false;
  for (const Invariant& invariant : catalogue()) {
    const Domain domain = domain_of(invariant, solver);
    SeededChoices choices(seed);
    for (std::size_t done = 0; !domain.empty() && done < cases; ++done) {
      const Puzzle puzzle = any_puzzle(choices, domain);
      const Outcome outcome = hold(invariant, solver, puzzle);
      if (outcome.is_broken()) {
        return shrunk_report(invariant, solver, puzzle);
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
