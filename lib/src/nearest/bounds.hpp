#pragma once

// What can be proved without trying every colouring. docs/nearest.md gives the proofs in full.

#include <cstddef>
#include <cstdint>

#include "nearest/budget.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// No candidate scores less: this is the best if each line of `side` could have the lines across
/// it in an order of its own.
Score imbalance_bound(const Side& side, const Side& across);

/// True if the candidate has so few wrong cells, so thinly spread, that every other pattern of
/// colours has more, and no other way to its own pattern is shorter. False if the budget ends.
bool stands_alone(const Problem& problem, const Candidate& candidate, Budget& budget);

/// Cuts the board into strips and lets each be coloured in its own best way, with no regard to
/// balance or pins. Their wrong cells add up to a lower bound. Then it cuts wider strips.
class StripBound {
 public:
  static constexpr std::size_t widest = 20;

  explicit StripBound(const Problem& problem);

  /// Solves one strip. False if it was the last.
  bool step(Budget& budget);
  [[nodiscard]] std::uint64_t wrong_cells_at_least() const { return bound_; }

 private:
  /// The side with more lines. A strip is the same few cells of each.
  const Side* side_;
  std::size_t width_;
  std::size_t solved_ = 0;
  std::uint64_t sum_ = 0;
  std::uint64_t bound_ = 0;
};

}  // namespace chessboard::search
