// For each faulty solver: how many boards RapidCheck, and uniformly random boards, need to expose
// it under the fuzzers' own judge. `./run fuzz --faulty` sets the fuzzers' figure beside these.
// Prints "name, fuzz target, RapidCheck's count, the uniform count" for one seed; 0 is "never".

#include <iostream>
#include <string>

#include "properties/faulty/faulty.hpp"
#include "properties/generators/boards.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/suite/property.hpp"
#include "support/differential.hpp"

namespace {

using namespace chessboard::properties;

constexpr std::size_t most_boards = 20'000;
constexpr Range range{.max_side = 70};

bool exposes(const Solver& solver, const Puzzle& puzzle) {
  SeededChoices dice = laws::choices_for(puzzle);
  return !chessboard::fuzz::passes(solver, puzzle, dice);
}

std::uint64_t with_rapidcheck(const Solver& solver) {
  const auto law = [&](const Puzzle& puzzle) {
    return exposes(solver, puzzle) ? broken("") : held();
  };
  const Trial trial = run_property(law, {solver.families, range}, most_boards, test_seed());
  return trial.smallest ? trial.tried : 0;
}

std::uint64_t with_uniform_boards(const Solver& solver) {
  const Family family = solver.families.front();
  const std::size_t max_side = family == Family::nearest ? max_nearest_side : range.max_side;
  SeededChoices choices(test_seed());
  for (std::uint64_t tried = 1; tried <= most_boards; ++tried) {
    const Shape shape{choices.between(1, max_side), choices.between(1, max_side)};
    Puzzle puzzle{uniform_board(choices, shape), any_rules(choices, family, shape),
                  family == Family::nearest};
    if (family == Family::cells_to_target) {
      puzzle.rules.target = uniform_board(choices, shape);
    }
    if (exposes(solver, puzzle)) {
      return tried;
    }
  }
  return 0;
}

const char* target_for(Family family) {
  if (family == Family::classic || family == Family::constrained) {
    return "lines";
  }
  return family == Family::nearest ? "nearest" : "cells";
}

}  // namespace

int main() {
  for (const FaultySolver& faulty : faulty_solvers()) {
    const std::uint64_t generated = with_rapidcheck(faulty.solver);  // It prints a line of its own.
    std::cout << faulty.name << '\t' << target_for(faulty.solver.families.front()) << '\t'
              << generated << '\t' << with_uniform_boards(faulty.solver) << '\n';
  }
}
