#pragma once

#include <cstdint>
#include <vector>

#include "nearest/budget.hpp"
#include "nearest/colourings.hpp"
#include "nearest/side.hpp"

namespace chessboard::search {

/// ScalarEnumeration for sides with a graph, where swaps take a flow to count. Each colouring
/// passes ever dearer tests, and few get as far as a flow.
class Sieve {
 public:
  explicit Sieve(const Problem& problem);

  /// Tries the next colouring, and keeps it if it beats `best`. False if it was the last.
  bool step(Candidate& best, Budget& budget);

 private:
  void go_to(const Colouring& colouring, Budget& budget);
  [[nodiscard]] bool may_beat(Score best, Budget& budget) const;

  const Problem* problem_;
  Colourings next_;
  Colouring colouring_;
  /// For each line of `many`, its price at an even place under `colouring_`. Padded to whole words.
  std::vector<std::int32_t> even_prices_;
};

}  // namespace chessboard::search
