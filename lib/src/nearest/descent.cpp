#include "nearest/descent.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "nearest/reply.hpp"

namespace chessboard::search {

void Descent::step(Candidate& best, Budget& budget) {
  const Side& few = problem_->few;
  const Side& many = problem_->many;
  const Colouring across =
      current_ ? current_->many : roughly_cheapest(many, prices(many, next_start())).colouring;
  if (!budget.spend(current_ ? 0 : selection_work(many))) {
    return;
  }
  const std::vector<Price> price = prices(few, across);
  const Colouring colouring = roughly_cheapest(few, price).colouring;
  if (!budget.spend(selection_work(few))) {
    return;
  }
  Reply reply = roughly_cheapest(many, prices(many, colouring));
  reply.score.swaps += Side::swaps_at_least(colouring);
  Candidate found{.score = reply.score, .few = colouring, .many = std::move(reply.colouring)};
  budget.spend(selection_work(many));

  if (found.score < best.score && !problem_->has_graph()) {
    best = found;
  } else if (found.score < best.score) {  // Only now are the flows worth their time.
    best = std::min(best, complete(*problem_, cheapest(few, price).colouring),
                    [](const Candidate& a, const Candidate& b) { return a.score < b.score; });
    budget.spend(reply_work(few) + reply_work(many));
  }
  if (!current_ || found.score < current_->score) {
    current_ = std::move(found);
    return;
  }
  if (!home_ || found.score.wrong_cells <= home_->score.wrong_cells) {
    home_ = std::move(found);
  }
  current_.reset();
}

// A start need not be a colouring that swaps reach: only the replies to it are kept.
Colouring Descent::next_start() {
  // Fresh starts come at 0, 1, 2, 4, 8, ..., and then at even intervals.
  constexpr std::uint64_t interval = 512;
  const bool fresh = std::popcount(starts_) <= 1 || starts_ % interval == 0;
  ++starts_;
  if (fresh) {
    home_.reset();
    // On a solvable board every line is the right colouring, or its inverse.
    const auto line = problem_->many.lines().row(random_() % problem_->many.size());
    return {line.begin(), line.end()};
  }
  Colouring shaken = home_->few;
  const std::size_t lines = problem_->few.size();
  for (std::size_t flips = 1 + (random_() % lines / 2); flips != 0; --flips) {
    recolour(shaken, random_() % lines);
  }
  return shaken;
}

}  // namespace chessboard::search
