#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

/// The rules with one of them back at its default, or with one item less in a list.
std::vector<Rules> with_one_rule_less(const Rules& rules);

/// Puzzles simpler than a given one, of its family and within a range, each made only when asked
/// for. A shrinker takes the first that still fails and starts again from there.
///
/// First come the puzzle with lines cut away, and with simpler rules. That gets stuck on a
/// board which fails only by a coincidence of its size, so the smallest shapes inside it are then
/// searched afresh, in order: wholly up to 12 cells (6 with a target), by sample beyond.
class Simplifications {
 public:
  Simplifications(const Puzzle& puzzle, const Range& range);

  std::optional<Puzzle> next();

  /// `count` candidates, by number.
  struct Series {
    std::size_t count;
    std::function<Puzzle(std::size_t)> at;
  };

 private:
  Family family_;
  std::vector<Series> series_;
  std::size_t current_ = 0;
  std::size_t taken_ = 0;
};

using Fails = std::function<bool(const Puzzle&)>;

/// The shrinker for where RapidCheck is not at hand. It ends on the same puzzle.
Puzzle shrink(Puzzle puzzle, const Range& range, const Fails& fails);

}  // namespace chessboard::properties
