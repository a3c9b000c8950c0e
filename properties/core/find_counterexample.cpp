#include <chessboard/properties.hpp>

#include <stdexcept>
#include <utility>

#include "properties/generators/puzzles.hpp"
#include "properties/invariants/catalogue.hpp"
#include "properties/invariants/examine.hpp"

namespace chessboard::properties {

Solver classic_solver(std::function<int(std::vector<std::vector<int>>&)> moves_to_chessboard,
                      Range range) {
  const auto count = [function = std::move(moves_to_chessboard)](const Board& board, const Rules&) {
    auto cells = cells_of(board);
    const int swaps = function(cells);
    if (swaps < -1) {
      throw std::range_error("it returned " + std::to_string(swaps));
    }
    return swaps == -1 ? Count{} : Count{swaps};
  };
  return {.count = count, .range = range};
}

std::optional<std::string> find_counterexample(const Solver& solver, std::uint64_t seed,
                                               std::size_t cases) {
  bool tried = false;
  for (const Invariant& invariant : catalogue()) {
    const Domain domain = domain_of(invariant, solver);
    SeededChoices choices(seed);
    for (std::size_t done = 0; !domain.empty() && done < cases_for(invariant, cases); ++done) {
      const Puzzle puzzle = any_puzzle(choices, domain);
      const Outcome outcome = hold(invariant, solver, puzzle);
      if (outcome.is_broken()) {
        return shrunk_report(invariant, solver, puzzle);
      }
      tried = tried || outcome.status == Outcome::Status::held;
    }
  }
  if (!tried) {
    throw std::invalid_argument(
        "no invariant applies: the solver needs a function for at least "
        "one of its families, a range that holds a board, and one case");
  }
  return std::nullopt;
}

}  // namespace chessboard::properties
