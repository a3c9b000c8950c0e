#pragma once

// From an outcome to its count in the table, or to a report that names the invariant and draws the
// smallest board.

#include <string>
#include <string_view>

#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

inline constexpr std::string_view none_applies =
    "no invariant applies: the solver needs a function for at least one of its families, and a "
    "range that holds a board";

/// The first invariant of the catalogue that the solver breaks on this puzzle, or null.
const Invariant* first_broken(const Solver& solver, const Puzzle& puzzle);

/// The invariant's name and statement, what went wrong, and the puzzle.
std::string report(const Invariant& invariant, const Outcome& outcome, const Puzzle& puzzle);
/// The smallest puzzle that still breaks it, and the report of that one.
Puzzle shrunk(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle);
std::string shrunk_report(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle);

/// The class of a case, for the distribution of a property.
struct CaseClass {
  std::string_view size;
  std::string_view rules;
  std::string_view verdict;
};
CaseClass class_of(const Puzzle& puzzle);
CaseClass class_of(Shape shape, Family family, bool solvable);

// Rows of evidence. A layer is "properties", "sweep" or "fuzz".
void record_held(std::string_view layer, std::string_view invariant, const CaseClass& kind,
                 std::span<const std::string_view> functions, std::uint64_t cases = 1);
void record_drawn(std::string_view layer, Shape shape, const CaseClass& kind);
void record_broken(std::string_view invariant, std::string_view report);
/// What the table has rows for: each invariant with its rules, and each public function.
void record_catalogue();

}  // namespace chessboard::properties
