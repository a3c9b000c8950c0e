#pragma once

// Which boards an audit asks, smallest first.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::cli {

/// How many are drawn of each class at each size, and how many pairs at each shape.
inline constexpr std::size_t draws_per_class = 100;
inline constexpr std::size_t draws_per_shape = 40;

struct Plan {
  /// The puzzle is `minSwaps`.
  bool pairs = false;
  std::uint64_t seed = 1;

  [[nodiscard]] properties::Range range() const;
  /// By their number of cells.
  [[nodiscard]] std::vector<properties::Shape> shapes() const;
  /// Whether every puzzle of the shape is asked.
  [[nodiscard]] bool exhausts(properties::Shape shape) const;
  /// None twice. `thin` gives one board of each class, or one pair.
  [[nodiscard]] std::vector<properties::Puzzle> puzzles(properties::Shape shape, bool thin) const;
};

}  // namespace chessboard::cli
