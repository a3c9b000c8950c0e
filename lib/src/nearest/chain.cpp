#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <queue>
#include <utility>

#include "nearest/ties.hpp"

namespace chessboard::search {
namespace {

/// The points, to one side of its minimum, at which a convex function grows steeper by 1. They are
/// measured towards the minimum, so the greatest is the nearest. At the wall it becomes infinite.
class Bends {
 public:
  void shift(std::int64_t by) { wall_ += by; }
  void add(std::int64_t point) { from_wall_.push(point - wall_); }
  [[nodiscard]] std::int64_t nearest() const {
    return wall_ + (from_wall_.empty() ? 0 : std::max<std::int64_t>(from_wall_.top(), 0));
  }
  std::int64_t take_nearest() {
    const std::int64_t point = nearest();
    if (point != wall_) {
      from_wall_.pop();
    }
    return point;
  }

 private:
  std::priority_queue<std::int64_t> from_wall_;
  std::int64_t wall_ = 0;
};

// After each line, f(x) is the fewest swaps so far if x odd lines too many must still move on. Each
// of those crosses the next border, which adds |x|. A tied line may count or not. So f stays
// convex. None may be left at the end, and from there back each tied line takes the colour that
// keeps x nearer to the minimum of the f before it.
std::uint64_t settle(std::span<const std::size_t> lines, Colouring& colouring,
                     const std::vector<bool>& tied) {
  Bends below;
  Bends above;  // Mirrored.
  const auto add_slope = [](Bends& from, Bends& to) {
    from.add(0);
    to.add(-from.take_nearest());
  };
  std::vector<std::int64_t> minimum_before;
  minimum_before.reserve(lines.size());
  for (const std::size_t line : lines) {
    minimum_before.push_back(below.nearest());
    const int place = is_odd(line) ? 1 : 0;
    below.shift((!tied[line] && ends_odd(colouring, line) ? 1 : 0) - place);
    above.shift(place - (tied[line] || ends_odd(colouring, line) ? 1 : 0));
    add_slope(below, above);
    add_slope(above, below);
  }
  std::uint64_t swaps = 0;
  std::int64_t moving_on = 0;
  for (std::size_t index = lines.size(); index != 0;) {
    const std::size_t line = lines[--index];
    moving_on += is_odd(line) ? 1 : 0;
    if (tied[line] && ends_odd(colouring, line) != (moving_on > minimum_before[index])) {
      recolour(colouring, line);
    }
    moving_on -= ends_odd(colouring, line) ? 1 : 0;
    swaps += static_cast<std::uint64_t>(std::abs(moving_on));
  }
  return swaps;
}

}  // namespace

Reply along_chains(const Side& side, Colouring colouring, const std::vector<Tie>& ties) {
  std::vector<bool> tied(side.size());
  for (const Tie& tie : ties) {
    for (const std::size_t line : tie) {
      tied[line] = true;
    }
  }
  std::uint64_t swaps = 0;
  for (const Part& part : side.parts()) {
    swaps += settle(side.lines_of(part), colouring, tied);
  }
  return {.score = {.swaps = swaps}, .colouring = std::move(colouring)};
}

}  // namespace chessboard::search
