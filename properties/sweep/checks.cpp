#include "properties/sweep/checks.hpp"

#include <array>
#include <limits>

#include "properties/core/library.hpp"
#include "properties/invariants/examine.hpp"

namespace chessboard::properties::sweep {

bool expect(const Invariant& invariant, const Puzzle& puzzle, bool solvable) {
  const Outcome outcome = hold(invariant, library(), puzzle);
  if (outcome.is_broken()) {
    throw Broken(invariant.name, shrunk_report(invariant, library(), puzzle));
  }
  if (outcome.is_held()) {
    record_held("sweep", invariant.name,
                class_of(shape_of(puzzle.board), family_of(puzzle), solvable), outcome.functions);
  }
  return outcome.is_held();
}

void expect_judged(std::string_view invariant, const Puzzle& puzzle, bool solvable) {
  Invariant unlimited = invariant_named(invariant);
  unlimited.range.max_side = std::numeric_limits<std::size_t>::max();
  if (!expect(unlimited, puzzle, solvable)) {
    expect(invariant, broken("its law passes over a puzzle that was built for it"), puzzle);
  }
}

void expect(std::string_view invariant, const Outcome& outcome, const Puzzle& puzzle) {
  if (outcome.is_broken()) {
    const Invariant& named = invariant_named(invariant);
    throw Broken(named.name, report(named, outcome, puzzle));
  }
}

void record_one(std::string_view invariant, std::string_view function, const Puzzle& puzzle,
                bool solvable) {
  record_held("sweep", invariant, class_of(shape_of(puzzle.board), family_of(puzzle), solvable),
              std::array{function});
}

}  // namespace chessboard::properties::sweep
