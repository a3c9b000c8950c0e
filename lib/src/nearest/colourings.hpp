#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nearest/side.hpp"

namespace chessboard::search {

/// Steps through every colouring of a side that swaps reach. Its parts turn like an odometer.
class Colourings {
 public:
  explicit Colourings(const Side& side) : side_(&side), colours_(side.free_lines().size()) {
    for (const Part& part : side.parts()) {
      std::ranges::fill(colours_of(part).last(part.odd_places), 1);
    }
  }

  [[nodiscard]] Colouring current() const {
    Colouring colouring = side_->unmoved();
    for (std::size_t index = 0; index < colours_.size(); ++index) {
      const std::size_t line = side_->free_lines()[index];
      if (colours_[index] != line % 2) {
        recolour(colouring, line);
      }
    }
    return colouring;
  }

  /// False if that was the last.
  bool advance() {
    return std::ranges::any_of(side_->parts(), [&](const Part& part) {
      return std::ranges::next_permutation(colours_of(part)).found;
    });
  }

 private:
  std::span<std::uint8_t> colours_of(const Part& part) {
    return std::span(colours_).subspan(part.first, part.size);
  }

  const Side* side_;
  /// For each free line, 1 if it goes to an odd place.
  std::vector<std::uint8_t> colours_;
};

}  // namespace chessboard::search
