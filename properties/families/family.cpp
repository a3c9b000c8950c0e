#include "properties/families/family.hpp"

#include <algorithm>

namespace chessboard::properties {
namespace {

const FamilyEntry* find_entry(Family family) {
  switch (family) {
    case Family::classic:
      return &families::classic;
    case Family::constrained:
      return &families::constrained;
    case Family::cells_to_target:
      return &families::cells_to_target;
    case Family::cells_to_chessboard:
      return &families::cells_to_chessboard;
    case Family::nearest:
      return &families::nearest;
    case Family::listed_pairs:
      return &families::listed_pairs;
    case Family::adjacent_cells:
      return &families::adjacent_cells;
    case Family::nearest_on_a_graph:
      return &families::nearest_on_a_graph;
  }
  return nullptr;
}

}  // namespace

const FamilyEntry& entry_of(Family family) { return *find_entry(family); }

std::span<const Family> all_families() {
  static const std::vector<Family> all = [] {
    std::vector<Family> found;
    while (find_entry(static_cast<Family>(found.size())) != nullptr) {
      found.push_back(static_cast<Family>(found.size()));
    }
    return found;
  }();
  return all;
}

Family family_of(const Puzzle& puzzle) {
  const auto& [moves, adjacent, pinned_rows, pinned_columns, target, row_pairs, column_pairs] =
      puzzle.rules;
  if (puzzle.nearest) {
    return adjacent || row_pairs || column_pairs ? Family::nearest_on_a_graph : Family::nearest;
  }
  if (row_pairs || column_pairs) {
    return Family::listed_pairs;
  }
  switch (moves) {
    case Moves::cells:
      if (adjacent) {
        return Family::adjacent_cells;
      }
      return target ? Family::cells_to_target : Family::cells_to_chessboard;
    case Moves::lines:
      if (!adjacent && pinned_rows.empty() && pinned_columns.empty()) {
        return Family::classic;
      }
      break;
    case Moves::rows:
    case Moves::columns:
      break;
  }
  return Family::constrained;
}

bool takes(const Solver& solver, Family family) {
  const bool answers = entry_of(family).traits.nearest ? bool{solver.nearest} : bool{solver.count};
  return answers && std::ranges::find(solver.families, family) != solver.families.end();
}

std::vector<Family> Under::families() const {
  const auto suits = [](Is wanted, bool is) {
    return wanted == Is::either || (wanted == Is::yes) == is;
  };
  std::vector<Family> found;
  for (const Family family : all_families()) {
    const Traits& own = entry_of(family).traits;
    if (suits(cells, own.cells) && suits(constrained, own.constrained) && suits(graph, own.graph) &&
        suits(nearest, own.nearest)) {
      found.push_back(family);
    }
  }
  return found;
}

}  // namespace chessboard::properties
