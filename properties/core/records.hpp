#pragma once

// What checks found, as rows of evidence. A layer is "properties", "sweep" or "fuzz".

#include <span>
#include <string_view>

#include "properties/core/failure.hpp"

namespace chessboard::properties {

/// The class of a case, for the distribution of a property.
struct CaseClass {
  std::string_view size;
  std::string_view rules;
  std::string_view verdict;
};
CaseClass class_of(const Puzzle& puzzle);
CaseClass class_of(Shape shape, Family family, bool solvable);

void record_held(std::string_view layer, std::string_view check, const CaseClass& kind,
                 std::span<const std::string_view> functions, std::uint64_t cases = 1);
void record_drawn(std::string_view layer, Shape shape, const CaseClass& kind);
void record(const Failure& failure);
/// Gives the check its row in the tables, which are in order of `place`.
void record(const Check& check, std::size_t place, std::string_view kind = "invariant");

}  // namespace chessboard::properties
