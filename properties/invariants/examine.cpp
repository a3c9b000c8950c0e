#include "properties/invariants/examine.hpp"

#include "properties/core/describe.hpp"
#include "properties/generators/shrink.hpp"

namespace chessboard::properties {

const Invariant* first_broken(const Solver& solver, const Puzzle& puzzle) {
  for (const Invariant& invariant : catalogue()) {
    if (!invariant.about_the_size && hold(invariant, solver, puzzle).is_broken()) {
      return &invariant;
    }
  }
  return nullptr;
}

std::string report(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  return "broken invariant: " + std::string(invariant.name) + "\n  " +
         std::string(invariant.statement) + "\n  Here " + hold(invariant, solver, puzzle).detail +
         ".\n" + describe(puzzle);
}

std::string shrunk_report(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  const auto fails = [&](const Puzzle& other) {
    return hold(invariant, solver, other).is_broken();
  };
  return report(invariant, solver, shrink(puzzle, domain_of(invariant, solver).range, fails));
}

}  // namespace chessboard::properties
