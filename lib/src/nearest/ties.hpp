#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "nearest/side.hpp"

namespace chessboard::search {

/// Lines of one part that may trade colours, with no change in the wrong cells.
using Tie = std::vector<std::size_t>;

/// Of the colourings that such trades give, one that takes the fewest swaps on the side's graph.
Colouring break_ties(const Side& side, Colouring colouring, const std::vector<Tie>& ties);

/// Its swaps, without a flow. For a side on which only neighbours swap.
std::uint64_t swaps_along_chains(const Side& side, const Colouring& colouring,
                                 const std::vector<Tie>& ties);

}  // namespace chessboard::search
