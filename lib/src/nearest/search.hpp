#pragma once

#include <cstdint>

#include "nearest/budget.hpp"
#include "nearest/side.hpp"
#include "nearest/vector_enumeration.hpp"

namespace chessboard::search {

struct Outcome {
  Candidate best;
  /// Proved: no candidate scores less. The outcome is exact if `best` scores no more.
  Score floor;
  bool operator==(const Outcome&) const = default;
};

/// Searches until the best candidate is proved best, or the budget ends.
Outcome find_best(const Problem& problem, Budget& budget, Sharing sharing = {});

}  // namespace chessboard::search
