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
/// The size of the test set that a whole program gets.
inline constexpr std::size_t whole_test_count = 200;

struct Plan {
  /// The puzzle is `minSwaps`.
  bool pairs = false;
  std::uint64_t seed = 1;
  /// Each board costs a process, so there are far fewer.
  bool whole = false;

  [[nodiscard]] properties::Range range() const;
  /// By their number of cells.
  [[nodiscard]] std::vector<properties::Shape> shapes() const;
  /// Whether every puzzle of the shape is asked.
  [[nodiscard]] bool exhausts(properties::Shape shape) const;
  /// None twice. `thin` gives one board of each class, or the farthest pair and one more.
  [[nodiscard]] std::vector<properties::Puzzle> puzzles(properties::Shape shape, bool thin) const;
  /// The thin sample, largest first. It shows state that a large board leaves for a smaller one.
  [[nodiscard]] std::vector<properties::Puzzle> way_back() const;
  /// `draws` boards of each class, or so many pairs and the extreme ones.
  [[nodiscard]] std::vector<properties::Puzzle> sample(properties::Shape shape,
                                                       std::size_t draws) const;
};

}  // namespace chessboard::cli
