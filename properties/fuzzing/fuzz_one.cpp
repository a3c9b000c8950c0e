// It is compiled on its own, so that only a program that calls `fuzz_one` gets the mutator too.

#include <algorithm>
#include <optional>
#include <tuple>

#include "properties/fuzzing/fuzz.hpp"
#include "properties/fuzzing/mutator.hpp"
#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {
namespace {

/// Making the checks takes longer than running them. So they are kept while the solver takes the
/// same puzzles, and call whichever solver was passed last.
struct Prepared {
  Solver outline;
  std::vector<Check> checks;
  FuzzDomain domain;
};
std::optional<Prepared> prepared;
const Solver* latest_solver = nullptr;

auto outline_of(const Solver& solver) {
  return std::tuple(bool{solver.count}, bool{solver.solve}, bool{solver.nearest},
                    solver.range.min_side, solver.range.max_side, solver.range.square);
}

Solver calling_the_latest(Solver solver) {
  const auto redirect = [&](auto function) {
    if (solver.*function) {
      solver.*function = [function](const Board& board, const Rules& rules) {
        return (latest_solver->*function)(board, rules);
      };
    }
  };
  redirect(&Solver::count);
  redirect(&Solver::solve);
  redirect(&Solver::nearest);
  return solver;
}

FuzzDomain domain_of(const Solver& solver) {
  FuzzDomain domain{.families = solver.families,
                    .range = solver.range,
                    .first_families = {},
                    .limit = &FamilyEntry::quick_side};
  std::erase_if(domain.families, [&](Family family) { return !takes(solver, family); });
  // A family that is added later must not change what a solver's stored inputs mean.
  std::ranges::copy_if(domain.families, std::back_inserter(domain.first_families),
                       [](Family family) { return family <= Family::nearest_on_a_graph; });
  if (domain.first_families.empty()) {
    domain.first_families = domain.families;
  }
  return domain;
}

}  // namespace

void fuzz_one(const Solver& solver, const std::uint8_t* data, std::size_t size) {
  latest_solver = &solver;
  if (!prepared || outline_of(prepared->outline) != outline_of(solver) ||
      prepared->outline.families != solver.families) {
    const Solver outline = calling_the_latest(solver);
    prepared = {outline, checks_of(remembered(outline)), domain_of(solver)};
  }
  if (prepared->checks.empty()) {
    report_finding(std::string(none_applies));
  }
  FuzzCase("fuzz_one", prepared->domain, {data, size}).try_each(prepared->checks);
}

}  // namespace chessboard::properties

// Weak, so that a mutator of the user's own wins.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                                             std::size_t max_size, unsigned seed) {
  using namespace chessboard::properties;
  return prepared ? mutate({data, max_size}, size, seed, prepared->domain, LLVMFuzzerMutate)
                  : LLVMFuzzerMutate(data, size, max_size);
}
