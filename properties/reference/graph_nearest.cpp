#include "properties/reference/graph_nearest.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "properties/reference/boost_flow.hpp"
#include "properties/reference/game.hpp"

namespace chessboard::properties {
namespace {

using Parts = std::vector<std::vector<std::size_t>>;

std::vector<std::size_t> lines_that_move(const Referee& referee, Axis axis) {
  std::vector<std::size_t> lines;
  for (const auto& part : referee.along(axis).parts()) {
    if (part.size() > 1) {
      lines.insert(lines.end(), part.begin(), part.end());
    }
  }
  return lines;
}

/// Bit i of `odd` says that the i-th column that moves ends at an odd place.
struct Arrangement {
  std::uint32_t odd = 0;
  std::uint32_t swaps = 0;
};

/// The fewest swaps first. A swap undoes itself, so the search may start from where they end.
std::vector<Arrangement> arrangements_of(const Referee& referee,
                                         const std::vector<std::size_t>& columns) {
  std::vector<Arrangement> found(1);
  std::vector<std::uint32_t> swaps;
  for (std::size_t b = 0; b < columns.size(); ++b) {
    found[0].odd |= static_cast<std::uint32_t>(columns[b] % 2) << b;
    for (std::size_t a = 0; a < b; ++a) {
      if (referee.allows(LineSwap{Axis::columns, columns[a], columns[b]})) {
        swaps.push_back((1U << a) | (1U << b));
      }
    }
  }
  std::vector<bool> seen(std::size_t{1} << columns.size());
  seen[found[0].odd] = true;
  for (std::size_t done = 0; done != found.size();) {
    const Arrangement from = found[done++];
    for (const std::uint32_t both : swaps) {
      const std::uint32_t differing = from.odd & both;
      if (differing != 0 && differing != both && !seen[from.odd ^ both]) {
        seen[from.odd ^ both] = true;
        found.push_back({from.odd ^ both, from.swaps + 1});
      }
    }
  }
  return found;
}

/// The best that the rows can do, once the columns are arranged.
class RowReplies {
 public:
  RowReplies(const Puzzle& puzzle, const std::vector<std::size_t>& columns)
      : length_(static_cast<std::int64_t>(puzzle.board.columns())),
        parts_(Referee(puzzle).along(Axis::rows).parts()),
        moving_cells_(puzzle.board.rows()),
        wrong_elsewhere_(puzzle.board.rows()),
        network_{.places = puzzle.board.rows() + 1} {
    const auto& [board, rules, nearest] = puzzle;
    for (std::size_t column = 0; column < board.columns(); ++column) {
      const auto bit =
          static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
      for (std::size_t row = 0; row < board.rows(); ++row) {
        if (bit < columns.size()) {
          moving_cells_[row] |= board.at(row, column) ? 1U << bit : 0U;
        } else {
          wrong_elsewhere_[row] += board.at(row, column) != (column % 2 == 1) ? 1 : 0;
        }
      }
    }
    const Referee referee(puzzle);
    const bool any_two = referee.along(Axis::rows).swaps_any_two();
    for (const auto [a, b] :
         any_two ? std::vector<LinePair>{} : referee.along(Axis::rows).edges()) {
      network_.roads.insert(network_.roads.end(), {{a, b}, {b, a}});
    }
    for (std::size_t row = 0; row < board.rows(); ++row) {
      if (any_two && referee.along(Axis::rows).may_move(row)) {  // By way of one more place.
        network_.roads.insert(network_.roads.end(), {{row, board.rows()}, {board.rows(), row, 0}});
      }
      if (row % 2 == 1) {
        network_.gaps.push_back(row);
      }
    }
  }

  /// Each row's wrong cells at an even place. At an odd place the others are wrong.
  [[nodiscard]] std::vector<std::int64_t> wrong_at_even(std::uint32_t odd, bool corner) const {
    std::vector<std::int64_t> wrong = wrong_elsewhere_;
    for (std::size_t row = 0; row < wrong.size(); ++row) {
      wrong[row] += std::popcount(moving_cells_[row] ^ odd);
      wrong[row] = corner ? length_ - wrong[row] : wrong[row];
    }
    return wrong;
  }

  /// In each part, the rows that are worst at even places take the odd ones.
  [[nodiscard]] std::uint64_t wrong_cells(const std::vector<std::int64_t>& at_even) const {
    std::int64_t sum = 0;
    std::vector<std::int64_t> sorted;
    for (const auto& part : parts_) {
      sorted.resize(part.size());
      std::ranges::transform(part, sorted.begin(), [&](std::size_t row) { return at_even[row]; });
      std::ranges::sort(sorted);
      auto even_places = std::ranges::count(part, 0U, [](std::size_t row) { return row % 2; });
      for (const std::int64_t wrong : sorted) {
        sum += even_places-- > 0 ? wrong : length_ - wrong;
      }
    }
    return static_cast<std::uint64_t>(sum);
  }

  std::uint64_t swaps(const std::vector<std::int64_t>& at_even) {
    const auto weight = static_cast<std::int64_t>(network_.places * network_.places);
    network_.offers.clear();
    for (std::size_t row = 0; row < at_even.size(); ++row) {
      network_.offers.push_back({row, weight * (length_ - at_even[row])});
    }
    return static_cast<std::uint64_t>(boost_flow(network_).cost % weight);
  }

 private:
  std::int64_t length_;
  Parts parts_;
  std::vector<std::uint32_t> moving_cells_;
  std::vector<std::int64_t> wrong_elsewhere_;
  Network network_;
};

}  // namespace

double graph_nearest_work(Shape shape, const Rules& rules) {
  const Referee referee(shape, rules);
  const std::size_t tried = std::min(lines_that_move(referee, Axis::rows).size(),
                                     lines_that_move(referee, Axis::columns).size());
  const auto lines = static_cast<double>(shape.rows + shape.columns);
  return ((4 * std::exp2(static_cast<double>(tried))) + (100 * lines)) * lines;
}

Nearness graph_nearest(const Board& board, const Rules& rules) {
  const Puzzle puzzle{board, rules};
  const Referee referee(puzzle);
  const std::vector<std::size_t> columns = lines_that_move(referee, Axis::columns);
  if (columns.size() > lines_that_move(referee, Axis::rows).size()) {
    const Puzzle turned = transposed(puzzle);
    return graph_nearest(turned.board, turned.rules);
  }
  RowReplies rows(puzzle, columns);
  Nearness best = out_of_reach;
  for (const auto [odd, swaps] : arrangements_of(referee, columns)) {
    for (const bool corner : {false, true}) {
      const std::vector<std::int64_t> at_even = rows.wrong_at_even(odd, corner);
      if (const std::uint64_t wrong = rows.wrong_cells(at_even); Nearness{wrong, swaps} < best) {
        best = std::min(best, {wrong, swaps + rows.swaps(at_even)});
      }
    }
  }
  return best;
}

}  // namespace chessboard::properties
