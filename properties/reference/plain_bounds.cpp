#include "properties/reference/plain_bounds.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <vector>

#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

/// The fewest cells in which a row can differ from `goal`, if its free cells go where they like.
std::int64_t least_wrong(const Line& row, const Line& goal, const Referee& referee) {
  std::int64_t held_wrong = 0;
  std::int64_t excess = 0;
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (referee.along(Axis::columns).may_move(column)) {
      excess += row[column] - goal[column];
    } else {
      held_wrong += row[column] != goal[column] ? 1 : 0;
    }
  }
  return held_wrong + std::abs(excess);
}

/// Element k is the ones in the k lines that hold most.
std::vector<std::uint64_t> most_ones(const Board& board, Axis axis) {
  std::vector<std::uint64_t> ones(board.lines(axis) + 1);
  for (std::size_t line = 0; line < board.lines(axis); ++line) {
    ones[line + 1] = ones_in(line_of(board, axis, line));
  }
  std::sort(ones.begin() + 1, ones.end(), std::greater{});
  std::partial_sum(ones.begin(), ones.end(), ones.begin());
  return ones;
}

}  // namespace

Nearness plain_imbalance_bound(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Referee referee(puzzle);
  const std::array goals{alternating('0', board.columns()), alternating('1', board.columns())};
  Nearness best = out_of_reach;
  for (const std::size_t corner : {0U, 1U}) {
    std::int64_t wrong = 0;
    std::array<std::vector<std::int64_t>, 2> changes;  // If a row leaves an even place, or an odd.
    for (std::size_t index = 0; index < board.rows(); ++index) {
      const Line row = line_of(board, Axis::rows, index);
      const std::int64_t here = least_wrong(row, goals.at((index + corner) % 2), referee);
      wrong += here;
      if (referee.along(Axis::rows).may_move(index)) {
        changes.at(index % 2).push_back(
            least_wrong(row, goals.at((index + corner + 1) % 2), referee) - here);
      }
    }
    std::ranges::for_each(changes, std::ranges::sort);
    std::size_t swaps = 0;
    for (; swaps < std::min(changes[0].size(), changes[1].size()) &&
           changes[0][swaps] + changes[1][swaps] < 0;
         ++swaps) {
      wrong += changes[0][swaps] + changes[1][swaps];
    }
    best = std::min(best, {static_cast<std::uint64_t>(wrong), swaps});
  }
  return best;
}

std::uint64_t plain_strip_bound(const Board& board) {
  const std::size_t width = board.columns();
  std::uint64_t least = cells_in(board);
  for (std::uint64_t code = 0; code >> (width - 1) == 0; ++code) {
    const Line pattern = line_of(board_from_code({1, width}, code), Axis::rows, 0);
    std::uint64_t wrong = 0;
    for (std::size_t row = 0; row < board.rows(); ++row) {
      const std::size_t apart = differences(line_of(board, Axis::rows, row), pattern);
      wrong += std::min(apart, width - apart);
    }
    least = std::min(least, wrong);
  }
  return least;
}

bool is_thinly_spread(const Board& wrong) {
  const auto [rows, columns] = shape_of(wrong);
  const std::vector<std::uint64_t> in_rows = most_ones(wrong, Axis::rows);
  const std::vector<std::uint64_t> in_columns = most_ones(wrong, Axis::columns);
  const std::uint64_t all = in_rows.back();
  for (std::size_t a = 0; 2 * a <= rows; ++a) {
    for (std::size_t b = 0; 2 * b <= columns; ++b) {
      const std::uint64_t changed = (a * columns) + (b * rows) - (2 * a * b);
      if (a + b > 0 && changed <= 2 * std::min(all, in_rows[a] + in_columns[b])) {
        return false;
      }
    }
  }
  return 4 * all < rows * columns;
}

}  // namespace chessboard::properties
