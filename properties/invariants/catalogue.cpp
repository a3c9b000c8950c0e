#include "properties/invariants/catalogue.hpp"

#include <algorithm>
#include <exception>
#include <iterator>
#include <stdexcept>

#include "properties/core/library.hpp"
#include "properties/invariants/laws.hpp"

namespace chessboard::properties {
namespace {

bool suits(const Invariant& invariant, const Solver& solver) {
  return (!invariant.is_about_the_library() || is_library(solver)) &&
         (invariant.suits == nullptr || invariant.suits(solver));
}

Outcome hold_one(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  if (!takes(solver, family_of(puzzle)) || !suits(invariant, solver)) {
    return vacuous();
  }
  try {
    return invariant.law(solver, puzzle);
  } catch (const std::exception& error) {
    return broken("the solver crashed: ", error.what());
  }
}

Outcome hold_each_function(const Invariant& invariant, const Puzzle& puzzle) {
  Outcome all = vacuous();
  for (const Function& function : library_functions()) {
    Outcome outcome = hold_one(invariant, function.solver, puzzle);
    if (outcome.is_broken()) {
      outcome.functions = {function.name};
      return outcome;
    }
    if (outcome.is_held()) {
      all.status = Outcome::Status::held;
      all.functions.push_back(function.name);
    }
  }
  return all;
}

bool applies(const Invariant& invariant, const Puzzle& puzzle) {
  return std::ranges::count(invariant.rules, family_of(puzzle)) != 0 &&
         fits(invariant.range, shape_of(puzzle.board));
}

}  // namespace

std::span<const Invariant> catalogue() {
  static const std::vector<Invariant> all = [] {
    using namespace laws;
    std::vector<Invariant> joined;
    for (const auto list : {of_shape(), of_cells(), of_steps(), of_graphs(), of_relations(),
                            of_certificates(), of_nearest(), of_references(), of_input(),
                            of_packing(), of_search(), of_bounds(), of_sieve()}) {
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

Domain domain_of(const Invariant& invariant, const Solver& solver) {
  Domain domain{.families = {},
                .range = {.min_side = std::max(invariant.range.min_side, solver.range.min_side),
                          .max_side = std::min(invariant.range.max_side, solver.range.max_side),
                          .square = invariant.range.square || solver.range.square},
                .draw = invariant.draw};
  std::ranges::copy_if(invariant.rules, std::back_inserter(domain.families), [&](Family family) {
    return takes(solver, family) && suits(invariant, solver);
  });
  return domain;
}

Outcome hold(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  if (!applies(invariant, puzzle)) {
    return vacuous();
  }
  if (is_library(solver) && !invariant.is_about_the_library()) {
    return hold_each_function(invariant, puzzle);
  }
  Outcome outcome = hold_one(invariant, solver, puzzle);
  std::ranges::remove_copy(invariant.calls, std::back_inserter(outcome.functions), "");
  return outcome;
}

}  // namespace chessboard::properties
