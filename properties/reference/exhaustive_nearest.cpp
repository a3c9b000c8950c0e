#include "properties/reference/exhaustive_nearest.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "properties/reference/game.hpp"
#include "properties/reference/graph_nearest.hpp"

namespace chessboard::properties {
namespace {

/// The lines of one axis: those that may move from even places, those from odd places, the rest.
using Groups = std::array<std::vector<std::size_t>, 3>;

Groups groups_of(const Referee& referee, Axis axis, std::size_t lines) {
  Groups groups;
  for (std::size_t line = 0; line < lines; ++line) {
    groups.at(referee.along(axis).may_move(line) ? line % 2 : 2).push_back(line);
  }
  return groups;
}

/// A swap matters only between an even place and an odd one, and then only who takes part.
double outcomes_of(const Groups& groups) {
  const std::size_t fewer = std::min(groups[0].size(), groups[1].size());
  const std::size_t more = std::max(groups[0].size(), groups[1].size());
  double outcomes = 1;
  for (std::size_t taken = 1; taken <= fewer && outcomes < 1e30; ++taken) {
    outcomes = outcomes * static_cast<double>(more + taken) / static_cast<double>(taken);
  }
  return outcomes;
}

/// Tries every outcome for the lines of one axis, and for each pairs off the lines that cross them.
class Exhaustion {
 public:
  Exhaustion(const Board& board, Axis axis, const Groups& tried, const Groups& crossing)
      : length_(board.lines(axis)), movable_{crossing[0].size(), crossing[1].size()} {
    const std::size_t most_swaps = std::min(tried[0].size(), tried[1].size());
    const auto is_wrong = [&](std::size_t line, std::size_t across) {
      const bool cell = axis == Axis::rows ? board.at(line, across) : board.at(across, line);
      return cell != ((line + across) % 2 == 1);
    };
    std::vector<std::size_t> order;
    for (const auto& group : crossing) {
      order.insert(order.end(), group.begin(), group.end());
    }
    wrong_.assign(most_swaps + 1, std::vector<std::int32_t>(order.size()));
    for (std::size_t index = 0; index < order.size(); ++index) {
      for (std::size_t line = 0; line < length_; ++line) {
        wrong_[0][index] += is_wrong(line, order[index]) ? 1 : 0;
      }
    }
    for (std::size_t parity = 0; parity < 2 && most_swaps > 0; ++parity) {
      for (const std::size_t line : tried.at(parity)) {
        auto& change = changes_.at(parity).emplace_back(order.size());
        std::ranges::transform(order, change.begin(), [&](std::size_t across) -> std::int8_t {
          return is_wrong(line, across) ? -1 : 1;
        });
      }
    }
  }

  Nearness least() {
    pair_off(0);
    add_swaps(0, 0, 0);
    return best_;
  }

 private:
  /// Every further swap, of an even line from `first_even` on with an odd one from `first_odd` on.
  void add_swaps(std::size_t swaps, std::size_t first_even, std::size_t first_odd) {
    for (std::size_t even = first_even; even < changes_[0].size(); ++even) {
      for (std::size_t odd = first_odd; odd < changes_[1].size(); ++odd) {
        const std::uint64_t hope = make_swap(swaps, changes_[0][even], changes_[1][odd]);
        if (Nearness{hope, swaps + 1} < best_) {
          pair_off(swaps + 1);
        }
        add_swaps(swaps + 1, even + 1, odd + 1);
      }
    }
  }

  /// Returns the wrong cells that would stay if each crossing line could pick its own place.
  std::uint64_t make_swap(std::size_t swaps, const std::vector<std::int8_t>& even,
                          const std::vector<std::int8_t>& odd) {
    const std::int32_t* const before = wrong_[swaps].data();
    std::int32_t* const after = wrong_[swaps + 1].data();
    const auto length = static_cast<std::int32_t>(length_);
    std::uint64_t hope = 0;
    for (std::size_t index = 0, lines = even.size(); index < lines; ++index) {
      const std::int32_t wrong = before[index] + even[index] + odd[index];
      after[index] = wrong;
      hope += static_cast<std::uint32_t>(std::min(wrong, length - wrong));
    }
    return hope;
  }

  void pair_off(std::size_t swaps) {
    const std::vector<std::int32_t>& wrong = wrong_[swaps];
    for (const bool other_chessboard : {false, true}) {
      Nearness found{0, swaps};
      std::ranges::for_each(lines_with_, [&](auto& counts) { counts.assign(length_ + 1, 0); });
      for (std::size_t index = 0; index < wrong.size(); ++index) {
        const auto against_first = static_cast<std::size_t>(wrong[index]);
        const std::size_t cells = other_chessboard ? length_ - against_first : against_first;
        found.wrong_cells += cells;
        if (index < movable_[0] + movable_[1]) {
          ++lines_with_[index < movable_[0] ? 0 : 1][cells];
        }
      }
      best_ = std::min(best_, after_swapping_the_worst(found));
    }
  }

  /// A swap turns the wrong cells of both lines right and their right cells wrong.
  Nearness after_swapping_the_worst(Nearness found) {
    auto& [at_even, at_odd] = lines_with_;
    for (std::size_t even = length_, odd = length_; even + odd > length_;) {
      const std::size_t pairs = std::min(at_even[even], at_odd[odd]);
      found = {found.wrong_cells - (2 * pairs * (even + odd - length_)), found.swaps + pairs};
      at_even[even] -= pairs;
      at_odd[odd] -= pairs;
      --(at_even[even] == 0 ? even : odd);
    }
    return found;
  }

  std::size_t length_;
  std::array<std::size_t, 2> movable_;
  /// After each swap so far: each crossing line's cells that differ from the first chessboard.
  std::vector<std::vector<std::int32_t>> wrong_;
  /// For each even and each odd line: what moving it adds to those.
  std::array<std::vector<std::vector<std::int8_t>>, 2> changes_;
  /// How many crossing lines at even and at odd places have each number of wrong cells.
  std::array<std::vector<std::size_t>, 2> lines_with_;
  Nearness best_ = out_of_reach;
};

}  // namespace

double exhaustive_work(Shape shape, const Rules& rules) {
  const Referee referee(shape, rules);
  if (referee.has_distances()) {
    return graph_nearest_work(shape, rules);
  }
  return std::min(outcomes_of(groups_of(referee, Axis::rows, shape.rows)),
                  outcomes_of(groups_of(referee, Axis::columns, shape.columns))) *
         static_cast<double>(shape.rows + shape.columns);
}

Nearness exhaustive_nearest(const Board& board, const Rules& rules) {
  const Referee referee(shape_of(board), rules);
  if (referee.has_distances()) {
    return graph_nearest(board, rules);
  }
  const Groups rows = groups_of(referee, Axis::rows, board.rows());
  const Groups columns = groups_of(referee, Axis::columns, board.columns());
  return outcomes_of(rows) <= outcomes_of(columns)
             ? Exhaustion(board, Axis::rows, rows, columns).least()
             : Exhaustion(board, Axis::columns, columns, rows).least();
}

}  // namespace chessboard::properties
