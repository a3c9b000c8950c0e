#pragma once

// Frozen: people keep test sets by their seed, so the order and the meaning of every draw in this
// folder must stay as they are. For that reason it takes nothing from properties/generators.

#include <cstddef>
#include <cstdint>

#include "properties/core/split_mix.hpp"

namespace chessboard::cli {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  std::size_t below(std::size_t bound) { return properties::split_mix(state_) % bound; }
  bool coin() { return below(2) == 1; }

 private:
  std::uint64_t state_;
};

}  // namespace chessboard::cli
