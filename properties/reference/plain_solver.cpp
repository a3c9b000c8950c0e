#include "properties/reference/plain_solver.hpp"

#include <algorithm>
#include <utility>

#include "properties/reference/game.hpp"

namespace chessboard::properties {
namespace {

Count cell_swaps_to(const Board& board, const Board& goal) {
  if (ones_in(board) != ones_in(goal)) {
    return std::nullopt;
  }
  return differences(board, goal) / 2;
}

Count axis_swaps(const Board& board, const Rules& rules, Axis axis) {
  const Line line = first_cells(board, axis);
  return fewer(plain_swaps_to(line, alternating('0', line.size()), rules, axis),
               plain_swaps_to(line, alternating('1', line.size()), rules, axis));
}

}  // namespace

Count fewer(const Count& a, const Count& b) {
  if (a && b) {
    return std::min(a, b);
  }
  return a ? a : b;
}

Count plain_swaps_to(Line line, const Line& goal, const Rules& rules, Axis axis) {
  std::uint64_t swaps = 0;
  for (std::size_t place = 0; place < line.size(); ++place) {
    while (line[place] != goal[place]) {
      // Fetch the colour that is wanted here: from its nearest line, or its nearest misplaced one.
      std::size_t from = line.find(goal[place], place);
      while (!rules.adjacent && from != Line::npos && line[from] == goal[from]) {
        from = line.find(goal[place], from + 1);
      }
      const std::size_t to = rules.adjacent ? from - 1 : place;
      if (from == Line::npos || !may_move(rules, axis, from) || !may_move(rules, axis, to)) {
        return std::nullopt;
      }
      std::swap(line[from], line[to]);
      ++swaps;
    }
  }
  return swaps;
}

Count plain_count(const Board& board, const Rules& rules) {
  if (rules.moves == Moves::cells) {
    Count best;
    for (const Board& goal : goals(shape_of(board), rules)) {
      best = fewer(best, cell_swaps_to(board, goal));
    }
    return best;
  }
  if (!has_two_patterns(board, Axis::rows)) {
    return std::nullopt;
  }
  const Count rows = axis_swaps(board, rules, Axis::rows);
  const Count columns = axis_swaps(board, rules, Axis::columns);
  return rows && columns ? Count{*rows + *columns} : std::nullopt;
}

}  // namespace chessboard::properties
