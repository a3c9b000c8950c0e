#pragma once

#include <utility>

#include "nearest/budget.hpp"
#include "nearest/colourings.hpp"
#include "nearest/reply.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// The exact search, without vectors: try every colouring of one side with the best reply to it.
class ScalarEnumeration {
 public:
  explicit ScalarEnumeration(const Problem& problem) : problem_(&problem), next_(problem.few) {}

  /// Tries the next colouring, and keeps it if it beats `best`. False if it was the last.
  bool step(Candidate& best, Budget& budget) {
    if (Candidate found = complete(*problem_, next_.current()); found.score < best.score) {
      best = std::move(found);
    }
    budget.spend(reply_work(problem_->many) + problem_->few.free_lines().size());
    return next_.advance();
  }

 private:
  const Problem* problem_;
  Colourings next_;
};

}  // namespace chessboard::search
