#pragma once

#include <cstddef>
#include <vector>

#include "nearest/side.hpp"

namespace chessboard::search {

/// Lines of one part that may trade colours, with no change in the wrong cells.
using Tie = std::vector<std::size_t>;

/// Of the colourings that such trades give, one that takes the fewest swaps on the side's graph.
Colouring break_ties(const Side& side, Colouring colouring, const std::vector<Tie>& ties);

}  // namespace chessboard::search
