#pragma once

// What the vector enumeration needs to know of a problem, as small integers.
//
// A colouring of `few` at k swaps is a pair of k-subsets: the free lines that leave even places and
// those that leave odd ones. The larger of these two classes is called inner, the other outer.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "nearest/budget.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// One line of `many`. Its lean is its price at an odd place less its price at an even one. Each
/// crossing line that moves adds 2 to the lean if their shared cell was wrong, else takes 2 away.
struct LineProfile {
  /// The lean before any move.
  std::int64_t lean = 0;
  /// The cells that are wrong at an even place, one bit for each line of the class.
  Word inner = 0;
  Word outer = 0;
  bool operator==(const LineProfile&) const = default;
};

struct Profile {
  /// The two classes of free lines of `few`.
  std::vector<std::size_t> inner;
  std::vector<std::size_t> outer;

  /// The free lines of `many` at even places, then those at odd places, then the lines that cannot
  /// move. Those are inverted where need be, so that all count as standing at even places.
  std::vector<LineProfile> lines;
  std::size_t even_end = 0;
  std::size_t odd_end = 0;

  /// Sums need 32-bit lanes, not 16. Only then are equal lines merged, and counted in `copies`.
  bool wide = false;
  std::vector<std::int32_t> copies;
};

/// Nothing if the budget ends, or if the problem is too large for lanes and tables.
std::optional<Profile> profile_of(const Problem& problem, Budget& budget);

}  // namespace chessboard::search
