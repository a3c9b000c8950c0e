#pragma once

// Once one side is coloured, each line of the other has a price at an even place and one at an odd
// place, whatever the rest do. Its best colouring is then a selection.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "nearest/side.hpp"

namespace chessboard::search {

/// The wrong cells of one line at an even and at an odd place, against the chessboard that starts
/// with 0. Against the other chessboard the two change places.
struct Price {
  std::uint64_t even = 0;
  std::uint64_t odd = 0;
};

/// A colouring of one side. The score counts the swaps of that side alone.
struct Reply {
  Score score;
  Colouring colouring;
  /// As in a Way. Only `cheapest` gives them.
  std::vector<std::int32_t> crossings{};
};

/// The price of each line of `side` when the lines that cross it are coloured as `across`.
std::vector<Price> prices(const Side& side, const Colouring& across);

/// The colouring with the least score that swaps reach, against either chessboard.
/// O(lines), and on a graph a few flows.
Reply cheapest(const Side& side, const std::vector<Price>& prices);
/// The same if any two lines of a part could swap. So on a graph its swaps may be too few.
Reply roughly_cheapest(const Side& side, const std::vector<Price>& prices);
/// False only if `cheapest` scores no less than the limit. It takes no flow.
bool may_score_under(const Side& side, const std::vector<Price>& prices, Score limit);

/// The best candidate with this colouring of `problem.few`.
Candidate complete(const Problem& problem, const Colouring& few);

/// What `prices` and `cheapest` take together, in the units of a Budget.
std::uint64_t reply_work(const Side& side);
/// The same without the flows.
std::uint64_t selection_work(const Side& side);

}  // namespace chessboard::search
