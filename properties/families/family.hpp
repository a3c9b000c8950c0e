#pragma once

// All that the kit knows of a family of rules stands in one file of this folder. The rest mostly
// asks for its traits.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::properties {

struct Recipe;

struct Traits {
  /// Cells swap, and not lines.
  bool cells = false;
  /// Some swaps of that kind may be forbidden.
  bool constrained = false;
  /// No formula counts the swaps, so that takes a flow.
  bool graph = false;
  bool nearest = false;
};

struct FamilyEntry {
  std::string_view name;
  Traits traits{};
  /// The longest sides at which its references are quick enough: for a property, and for a fuzzer.
  std::size_t quick_side = max_lines;
  std::size_t fuzzed_side = max_lines;
  /// The generator: first the rules, without any target, and then the puzzle under them.
  Rules (*draw_rules)(Choices&, Shape) = nullptr;
  Puzzle (*draw_puzzle)(Choices&, Shape, Rules) = nullptr;
  Puzzle (*decode)(const Recipe&) = nullptr;
  /// What a shrinker tries in place of the rules. Null if they have nothing to lose.
  std::vector<Rules> (*simpler_rules)(const Rules&) = nullptr;
};

namespace families {
extern const FamilyEntry classic, constrained, cells_to_target, cells_to_chessboard, nearest,
    listed_pairs, adjacent_cells, nearest_on_a_graph;
}

const FamilyEntry& entry_of(Family family);
std::span<const Family> all_families();
Family family_of(const Puzzle& puzzle);

inline std::string_view name_of(Family family) { return entry_of(family).name; }
inline Traits traits_of(const Puzzle& puzzle) { return entry_of(family_of(puzzle)).traits; }
bool takes(const Solver& solver, Family family);

enum class Is : std::uint8_t { either, yes, no };

/// Families by their traits, as in `{.cells = no}`. Those of the nearest chessboard must be asked
/// for.
struct Under {
  Is cells = Is::either;
  Is constrained = Is::either;
  Is graph = Is::either;
  Is nearest = Is::no;

  [[nodiscard]] std::vector<Family> families() const;
};

}  // namespace chessboard::properties
