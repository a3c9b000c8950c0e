#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "nearest/budget.hpp"
#include "nearest/reply.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// The exact search, stated plainly: try every colouring of one side with the best reply to it.
class PlainEnumeration {
 public:
  explicit PlainEnumeration(const Problem& problem)
      : problem_(&problem), colours_(problem.few.free_lines().size()) {
    std::fill_n(colours_.rbegin(), problem.few.odd_places(), 1);
  }

  /// Tries the next colouring, and keeps it if it beats `best`. False if it was the last.
  bool step(Candidate& best, Budget& budget) {
    Colouring colouring = problem_->few.unmoved();
    for (std::size_t index = 0; index < colours_.size(); ++index) {
      const std::size_t line = problem_->few.free_lines()[index];
      if (colours_[index] != line % 2) {
        recolour(colouring, line);
      }
    }
    if (Candidate found = complete(*problem_, colouring); found.score < best.score) {
      best = std::move(found);
    }
    budget.spend(reply_work(problem_->many) + colours_.size());
    return std::ranges::next_permutation(colours_).found;
  }

 private:
  const Problem* problem_;
  /// For each free line, 1 if it goes to an odd place.
  std::vector<std::uint8_t> colours_;
};

}  // namespace chessboard::search
