#pragma once

#include <cstdint>

#include "nearest/budget.hpp"
#include "nearest/side.hpp"
#include "nearest/vector_enumeration.hpp"

namespace chessboard::search {

struct Standing {
  Candidate best;
  /// Proved: no candidate scores less. `best` is exact if it scores no more.
  Score floor;
};

/// Searches until the best candidate is proved best, or the budget ends.
Standing find_best(const Problem& problem, Budget& budget, Sharing sharing = {});

}  // namespace chessboard::search
