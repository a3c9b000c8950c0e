#pragma once

// A recipe as bytes. Any bytes are one, and none may ever change its meaning.
//
// Our mutator writes the tagged form, which names its family and its shape. So it means the same
// whatever other families and sizes a target comes to take:
//
//   bytes 0-3     the tag
//   bytes 4-6     the family, the options, the flags
//   bytes 7-10    the number of columns, and of rows, in two bytes each with the low one first
//   then          the first row, and the first column: 9 bytes each, or as many as they need
//   then          edits of 9 bytes each: the kind, and four lines of two bytes
//
// All other bytes are in the short form, which picks from the families that its target began with:
//
//   byte 0        bits 0-6, divided by the number of those: the options, and the family as the rest
//                 bit 7: that of the options
//   bytes 1-3     the flags, the columns, the rows. A side outside the range stands for a small one
//   bytes 4-21    the first row, and the first column. Each repeats beyond 72 cells
//   then          edits of 5 bytes each

#include <cstdint>
#include <span>
#include <vector>

#include "properties/families/family.hpp"
#include "properties/fuzzing/recipe.hpp"

namespace chessboard::properties {

using Bytes = std::span<const std::uint8_t>;

inline constexpr std::size_t tag_bytes = 4;
inline constexpr std::size_t most_edits = 32;
/// A little more than a word: the most that the short form says, unless its range starts above
/// that.
inline constexpr std::size_t max_short_form_side = 72;
/// Every cell costs time on every input.
inline constexpr std::size_t max_fuzzed_side = 1024;

/// The puzzles that a target takes. A family joins by its traits, and changes no stored input.
struct FuzzDomain {
  std::vector<Family> families;
  Range range{.max_side = max_short_form_side};
  /// For the short form. Neither may ever change.
  std::vector<Family> first_families;
  std::size_t first_max_side = max_short_form_side;
  /// Which of its family's limits a side keeps to.
  std::size_t FamilyEntry::* limit = &FamilyEntry::fuzzed_side;

  [[nodiscard]] Range range_of(Family family) const;
  /// Moves the recipe into the domain. False if it was there already.
  bool fold(Recipe& recipe) const;
};

/// A tagged one may lie outside the domain.
Recipe read_recipe(Bytes bytes, const FuzzDomain& domain);
std::vector<std::uint8_t> tagged_bytes(const Recipe& recipe);

}  // namespace chessboard::properties
