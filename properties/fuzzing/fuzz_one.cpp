// It is compiled on its own, so that only a program that calls `fuzz_one` gets the mutator too.

#include <algorithm>
#include <optional>

#include "properties/fuzzing/fuzz.hpp"
#include "properties/fuzzing/mutator.hpp"
#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {
namespace {

std::optional<FuzzDomain> latest_domain;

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
  const std::vector<Check> checks = checks_of(solver);
  if (checks.empty()) {
    report_finding(std::string(none_applies));
  }
  latest_domain = domain_of(solver);
  FuzzCase("fuzz_one", *latest_domain, {data, size}).try_each(checks);
}

}  // namespace chessboard::properties

// Weak, so that a mutator of the user's own wins.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                                             std::size_t max_size, unsigned seed) {
  using namespace chessboard::properties;
  return latest_domain ? mutate({data, max_size}, size, seed, *latest_domain, LLVMFuzzerMutate)
                       : LLVMFuzzerMutate(data, size, max_size);
}
