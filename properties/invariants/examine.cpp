#include "properties/invariants/examine.hpp"

#include <algorithm>
#include <bit>

#include "properties/core/evidence.hpp"
#include "properties/core/library.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/generators/shrink.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {

const Invariant* first_broken(const Solver& solver, const Puzzle& puzzle) {
  for (const Invariant& invariant : catalogue()) {
    if (!invariant.about_the_size && hold(invariant, solver, puzzle).is_broken()) {
      return &invariant;
    }
  }
  return nullptr;
}

std::string report(const Invariant& invariant, const Outcome& outcome, const Puzzle& puzzle) {
  const std::string function =
      outcome.functions.size() == 1 ? words("function: ", outcome.functions[0], '\n') : "";
  return words("broken invariant: ", invariant.name, "\n  ", invariant.statement, "\n  Here ",
               outcome.detail, ".\n", function, puzzle);
}

Puzzle shrunk(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  return shrink(puzzle, domain_of(invariant, solver).range,
                [&](const Puzzle& other) { return hold(invariant, solver, other).is_broken(); });
}

std::string shrunk_report(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  const Puzzle smallest = shrunk(invariant, solver, puzzle);
  return report(invariant, hold(invariant, solver, smallest), smallest);
}

CaseClass class_of(Shape shape, Family family, bool solvable) {
  const std::size_t side = std::max(shape.rows, shape.columns);
  std::string_view size = side <= 8 ? "side 1-8" : "side 9-130";
  if (is_long(shape)) {
    size = side < 32'768 ? "side 131-32767" : "side 32768+";
  }
  return {size, name_of(family), solvable ? "solvable" : "unsolvable"};
}

CaseClass class_of(const Puzzle& puzzle) {
  return class_of(shape_of(puzzle.board), family_of(puzzle),
                  plainly_solvable(puzzle.board, puzzle.rules));
}

void record_held(std::string_view layer, std::string_view invariant, const CaseClass& kind,
                 std::span<const std::string_view> functions, std::uint64_t cases) {
  count_evidence({"held", layer, invariant, kind.size, kind.rules, kind.verdict}, cases);
  for (const std::string_view function : functions) {
    count_evidence({"asked", layer, invariant, function}, cases);
  }
}

void record_drawn(std::string_view layer, Shape shape, const CaseClass& kind) {
  count_evidence({"drawn", layer, std::to_string(std::bit_floor(shape.rows)),
                  std::to_string(std::bit_floor(shape.columns)), kind.verdict});
}

void record_broken(std::string_view invariant, std::string_view report) {
  count_evidence({"broken", invariant, report});
}

void record_catalogue() {
  for (int place = 0; const Invariant& invariant : catalogue()) {
    for (const Family family : invariant.rules) {
      count_evidence({"invariant", words(place), invariant.name, name_of(family)});
    }
    for (const std::string_view function : invariant.calls) {
      if (!function.empty()) {
        count_evidence({"function", function});
      }
    }
    ++place;
  }
  for (const Function& function : library_functions()) {
    count_evidence({"function", function.name});
  }
}

}  // namespace chessboard::properties
