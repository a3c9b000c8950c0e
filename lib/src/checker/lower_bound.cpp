#include <algorithm>
#include <limits>

#include "checker/claims.hpp"

namespace chessboard::checker {
namespace {

constexpr std::uint64_t unreachable = std::numeric_limits<std::uint64_t>::max();

// The first cells of an axis's lines must end up alternating, and only swaps of that axis reorder
// them. This bounds the swaps to one of the two strings.
std::uint64_t line_swaps_at_least(const Board& board, const Rules& rules, Axis axis, bool start) {
  const std::vector<bool> fixed = fixed_lines(board, rules, axis);
  std::vector<std::size_t> ones;
  std::vector<std::size_t> wanted_ones;
  std::uint64_t wrong = 0;
  for (std::size_t line = 0; line < fixed.size(); ++line) {
    const bool cell = first_cell(board, axis, line);
    if (cell != alternating(start, line)) {
      if (fixed[line]) {
        return unreachable;
      }
      ++wrong;
    }
    if (cell) {
      ones.push_back(line);
    }
    if (alternating(start, line)) {
      wanted_ones.push_back(line);
    }
  }
  if (ones.size() != wanted_ones.size()) {
    return unreachable;
  }
  if (!rules.adjacent) {
    return wrong / 2;  // A swap mends at most two places.
  }
  std::uint64_t steps = 0;  // A swap moves the k-th one by at most one place, for one k.
  for (std::size_t k = 0; k < ones.size(); ++k) {
    steps += std::max(ones[k], wanted_ones[k]) - std::min(ones[k], wanted_ones[k]);
  }
  return steps;
}

// A swap takes at most one misplaced one away, and keeps the number of ones.
std::uint64_t cell_swaps_at_least(const Board& board, const Rules& rules, bool corner) {
  const auto misplaced = [&](bool value) {
    return count_cells(board, [&](std::size_t row, std::size_t column) {
      return board.at(row, column) == value && goal_cell(rules, corner, row, column) != value;
    });
  };
  const std::uint64_t ones = misplaced(true);
  return ones == misplaced(false) ? ones : unreachable;
}

Bound least_of(std::uint64_t to_zero, std::uint64_t to_one) {
  return {.swaps = static_cast<std::int64_t>(std::min(to_zero, to_one))};
}

}  // namespace

Bound swaps_at_least(const Board& board, const Rules& rules, const Potentials& potentials) {
  const bool adjacent_cells = rules.moves == Moves::cells && rules.adjacent;
  if ((!rules.row_pairs && !potentials.rows.empty()) ||
      (!rules.column_pairs && !potentials.columns.empty()) ||
      (!adjacent_cells && !potentials.cells.empty())) {
    return {.flaw = "potentials belong only to an axis with listed pairs, and to adjacent cells"};
  }
  if (rules.moves == Moves::cells) {
    return adjacent_cells ? bound_from_potentials(board, rules, potentials.cells)
                          : least_of(cell_swaps_at_least(board, rules, false),
                                     cell_swaps_at_least(board, rules, true));
  }
  const auto for_axis = [&](Axis axis, const std::vector<Potential>& given) {
    return rules.pairs(axis) ? bound_from_potentials(board, rules, axis, given)
                             : least_of(line_swaps_at_least(board, rules, axis, false),
                                        line_swaps_at_least(board, rules, axis, true));
  };
  const Bound rows = for_axis(Axis::rows, potentials.rows);
  const Bound columns = for_axis(Axis::columns, potentials.columns);
  return {.flaw = rows.flaw ? rows.flaw : columns.flaw, .swaps = rows.swaps + columns.swaps};
}

}  // namespace chessboard::checker
