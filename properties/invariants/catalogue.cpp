#include "properties/invariants/catalogue.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "properties/invariants/laws.hpp"

namespace chessboard::properties {

std::span<const Invariant> catalogue() {
  static const std::vector<Invariant> all = [] {
    using namespace laws;
    std::vector<Invariant> joined;
    for (const auto list : {of_shape(), of_cells(), of_steps(), of_graphs(), of_relations(),
                            of_certificates(), of_nearest(), of_references()}) {
      joined.insert(joined.end(), list.begin(), list.end());
    }
    return joined;
  }();
  return all;
}

const Invariant& invariant_named(std::string_view name) {
  const auto found = std::ranges::find(catalogue(), name, &Invariant::name);
  if (found == catalogue().end()) {
    throw std::out_of_range("no invariant is called " + std::string(name));
  }
  return *found;
}

Check check_of(const Invariant& invariant, const Solver& solver) {
  Domain domain{.families = invariant.under.families(),
                .range = {.min_side = std::max(invariant.range.min_side, solver.range.min_side),
                          .max_side = std::min(invariant.range.max_side, solver.range.max_side),
                          .square = invariant.range.square || solver.range.square},
                .draw = invariant.draw};
  const bool suits = invariant.suits == nullptr || invariant.suits(solver);
  std::erase_if(domain.families, [&](Family family) { return !suits || !takes(solver, family); });
  return {.name = invariant.name,
          .statement = invariant.statement,
          .domain = std::move(domain),
          .most_fuzzed_cells = invariant.most_fuzzed_cells,
          .about_the_size = invariant.about_the_size,
          .may_be_idle = true,
          .law = std::bind_front(invariant.law, solver)};
}

std::vector<Check> checks_of(const Solver& solver) {
  std::vector<Check> checks;
  for (const Invariant& invariant : catalogue()) {
    if (Check check = check_of(invariant, solver); !check.domain.empty()) {
      checks.push_back(std::move(check));
    }
  }
  return checks;
}

}  // namespace chessboard::properties
