#include "reference.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <vector>

namespace chessboard::tests {
namespace {

using Counts = std::pair<std::uint64_t, std::uint64_t>;

std::vector<std::size_t> movable(const Board& board, const Rules& rules, Axis axis) {
  std::vector<std::size_t> lines;
  for (std::size_t line = 0; rules.swaps_lines_of(axis) && line < board.lines(axis); ++line) {
    if (std::ranges::count(rules.pins(axis), line) == 0) {
      lines.push_back(line);
    }
  }
  return lines;
}

// A swap that matters joins an even place and an odd one. Make the best such swap while it gains.
Counts swap_while_it_gains(const std::vector<std::int64_t>& wrong, std::int64_t length,
                           const std::vector<std::size_t>& lines) {
  std::array<std::vector<std::int64_t>, 2> changes;
  for (const std::size_t line : lines) {
    changes.at(line % 2).push_back(length - (2 * wrong[line]));
  }
  std::ranges::sort(changes[0]);
  std::ranges::sort(changes[1]);
  std::int64_t total = 0;
  for (const std::int64_t count : wrong) {
    total += count;
  }
  std::size_t swaps = 0;
  for (; swaps < std::min(changes[0].size(), changes[1].size()) &&
         changes[0][swaps] + changes[1][swaps] < 0;
       ++swaps) {
    total += changes[0][swaps] + changes[1][swaps];
  }
  return {total, swaps};
}

// For each line across `axis`, its cells that differ from the chessboard that starts with 0.
std::vector<std::int64_t> wrong_across(const Board& board, Axis axis,
                                       const std::vector<std::size_t>& place) {
  const bool rows = axis == Axis::rows;
  std::vector<std::int64_t> wrong(rows ? board.columns() : board.rows());
  for (std::size_t across = 0; across < wrong.size(); ++across) {
    for (std::size_t line = 0; line < place.size(); ++line) {
      const bool cell = rows ? board.at(line, across) : board.at(across, line);
      wrong[across] += cell == ((place[line] + across) % 2 == 1) ? 0 : 1;
    }
  }
  return wrong;
}

}  // namespace

Counts reference_nearest(const Board& board, const Rules& rules) {
  auto tried = movable(board, rules, Axis::rows);
  auto paired = movable(board, rules, Axis::columns);
  const Axis axis = tried.size() <= paired.size() ? Axis::rows : Axis::columns;
  if (axis == Axis::columns) {
    tried.swap(paired);
  }
  const auto length = static_cast<std::int64_t>(board.lines(axis));
  Counts best{std::numeric_limits<std::uint64_t>::max(), 0};
  std::vector<std::size_t> place(board.lines(axis));
  for (std::uint64_t moved = 0; moved < std::uint64_t{1} << tried.size(); ++moved) {
    std::array<std::uint64_t, 2> leaving{};
    for (std::size_t line = 0; line < place.size(); ++line) {
      place[line] = line;
    }
    for (std::size_t bit = 0; bit < tried.size(); ++bit) {
      place[tried[bit]] += (moved >> bit) & 1U;
      leaving.at(tried[bit] % 2) += (moved >> bit) & 1U;
    }
    if (leaving[0] != leaving[1]) {
      continue;
    }
    std::vector<std::int64_t> wrong = wrong_across(board, axis, place);
    for (int chessboard = 0; chessboard < 2; ++chessboard) {
      const auto [cells, swaps] = swap_while_it_gains(wrong, length, paired);
      best = std::min(best, Counts{cells, swaps + leaving[0]});
      std::ranges::transform(wrong, wrong.begin(), [&](auto count) { return length - count; });
    }
  }
  return best;
}

}  // namespace chessboard::tests
