#include <algorithm>
#include <cstdint>
#include <queue>

#include "nearest/ties.hpp"

namespace chessboard::search {
namespace {

/// The points, to one side of its minimum, at which a convex function grows steeper by 1. They are
/// measured towards the minimum, so the greatest is the nearest. At the wall it becomes infinite.
class Bends {
 public:
  void shift(std::int64_t by) { wall_ += by; }
  void add(std::int64_t point) { from_wall_.push(point - wall_); }
  std::int64_t take_nearest() {
    if (from_wall_.empty() || from_wall_.top() < 0) {
      return wall_;
    }
    const std::int64_t nearest = wall_ + from_wall_.top();
    from_wall_.pop();
    return nearest;
  }

 private:
  std::priority_queue<std::int64_t> from_wall_;
  std::int64_t wall_ = 0;
};

// After each line, f(x) is the fewest swaps so far if x odd lines too many must still move on. Each
// of those crosses the next border, which adds |x|. A tied line may count or not. So f stays
// convex.
std::uint64_t swaps_in(std::span<const std::size_t> lines, const Colouring& colouring,
                       const std::vector<bool>& tied) {
  Bends below;
  Bends above;  // Mirrored.
  std::int64_t least = 0;
  const auto add_slope = [&](Bends& from, Bends& to) {
    from.add(0);
    const std::int64_t nearest = from.take_nearest();
    least += std::max<std::int64_t>(nearest, 0);
    to.add(-nearest);
  };
  for (const std::size_t line : lines) {
    const int place = is_odd(line) ? 1 : 0;
    below.shift((!tied[line] && ends_odd(colouring, line) ? 1 : 0) - place);
    above.shift(place - (tied[line] || ends_odd(colouring, line) ? 1 : 0));
    add_slope(below, above);
    add_slope(above, below);
  }
  // None may be left at the end, so the answer is f(0).
  for (Bends* bends : {&below, &above}) {
    for (std::int64_t point = bends->take_nearest(); point > 0; point = bends->take_nearest()) {
      least += point;
    }
  }
  return static_cast<std::uint64_t>(least);
}

}  // namespace

std::uint64_t swaps_along_chains(const Side& side, const Colouring& colouring,
                                 const std::vector<Tie>& ties) {
  std::vector<bool> tied(side.size());
  for (const Tie& tie : ties) {
    for (const std::size_t line : tie) {
      tied[line] = true;
    }
  }
  std::uint64_t swaps = 0;
  for (const Part& part : side.parts()) {
    swaps += swaps_in(side.lines_of(part), colouring, tied);
  }
  return swaps;
}

}  // namespace chessboard::search
