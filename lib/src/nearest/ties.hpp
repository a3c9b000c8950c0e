#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "nearest/reply.hpp"

namespace chessboard::search {

/// Lines of one part that may trade colours, with no change in the wrong cells.
using Tie = std::vector<std::size_t>;

/// Of the colourings that such trades give, one that takes the fewest swaps on the side's graph.
/// If the flow is ended early, the one that was given.
Colouring break_ties(const Side& side, Colouring colouring, const std::vector<Tie>& ties);

/// The same and its swaps, without a flow, for a side on which only neighbours swap.
Reply along_chains(const Side& side, Colouring colouring, const std::vector<Tie>& ties);

}  // namespace chessboard::search
