#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "nearest/budget.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// Finds good candidates and proves nothing. The two sides reply to each other until neither
/// gains, and then start again: from a shaken copy of a good colouring, or from a line of the
/// board.
class Descent {
 public:
  explicit Descent(const Problem& problem) : problem_(&problem) {}

  /// Lets each side reply once, and keeps the outcome if it beats `best`.
  void step(Candidate& best, Budget& budget);

 private:
  Colouring next_start();

  const Problem* problem_;
  /// The standard fixes this engine's output, so every build takes the same steps.
  std::minstd_rand random_;
  std::uint64_t starts_ = 0;
  /// Where this descent has got to, and the best end of one since the last start from a line.
  std::optional<Candidate> current_;
  std::optional<Candidate> home_;
};

}  // namespace chessboard::search
