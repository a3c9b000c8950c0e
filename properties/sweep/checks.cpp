#include "properties/sweep/checks.hpp"

#include <array>

#include "properties/core/records.hpp"
#include "properties/self_tests/library.hpp"

namespace chessboard::properties::sweep {
namespace {

Check unlimited(std::string_view name) {
  Check check = check_named(library_checks(), name);
  check.domain.range.max_side = any_number;
  return check;
}

}  // namespace

Broken::Broken(const Failure& failure) : std::runtime_error(failure.report) { record(failure); }

bool expect(const Check& check, const Puzzle& puzzle, bool solvable) {
  const Outcome outcome = check.on(puzzle);
  if (outcome.is_broken()) {
    // A fault that needs a large puzzle would have its shrinking run past the sweep's time limit.
    throw Broken(cells_in(puzzle.board) > 20'000 ? Failure{check, outcome, puzzle}
                                                 : explained(check, outcome, puzzle));
  }
  if (outcome.is_held()) {
    record_held("sweep", check.name, class_of(shape_of(puzzle.board), family_of(puzzle), solvable),
                outcome.functions);
  }
  return outcome.is_held();
}

bool expect(std::string_view check, const Puzzle& puzzle, bool solvable) {
  return expect(check_named(library_checks(), check), puzzle, solvable);
}

void expect_judged(std::string_view check, const Puzzle& puzzle, bool solvable) {
  if (!expect(unlimited(check), puzzle, solvable)) {
    expect(check, broken("its law passes over a puzzle that was built for it"), puzzle);
  }
}

void expect_of_the_bounds(const Puzzle& puzzle, bool solvable) {
  for (const char* name : {"nearest-bounds", "nearest-imbalance", "nearest-alone"}) {
    expect_judged(name, puzzle, solvable);
  }
  for (const char* name : {"nearest-strips", "nearest-lone-flips"}) {
    expect(unlimited(name), puzzle, solvable);
  }
  expect("nearest-floor", puzzle, solvable);
}

void expect(std::string_view check, const Outcome& outcome, const Puzzle& puzzle) {
  if (outcome.is_broken()) {
    throw Broken({check_named(library_checks(), check), outcome, puzzle});
  }
}

void record_one(std::string_view check, std::string_view function, const Puzzle& puzzle,
                bool solvable) {
  record_held("sweep", check, class_of(shape_of(puzzle.board), family_of(puzzle), solvable),
              std::array{function});
}

}  // namespace chessboard::properties::sweep
