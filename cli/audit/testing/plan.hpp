#pragma once

// Which boards an audit asks. They come in rounds, each over all sizes, so that a slow solution
// meets every size before its time is up.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::cli {

struct Plan {
  using Batch = std::vector<properties::Puzzle>;

  /// The puzzle is `minSwaps`.
  bool pairs = false;
  std::uint64_t seed = 1;
  /// Each board costs a process, so there are far fewer.
  bool whole = false;

  [[nodiscard]] properties::Range range() const;
  /// By their number of cells.
  [[nodiscard]] std::vector<properties::Shape> shapes() const;
  /// Whether the rounds together ask every puzzle of the shape.
  [[nodiscard]] bool exhausts(properties::Shape shape) const;

  [[nodiscard]] std::size_t rounds() const;
  /// Round 0 is the least sample: no solution is accepted on less. It goes up through the sizes and
  /// down again, which shows state that a large board leaves behind, and then flips cells.
  [[nodiscard]] Batch round(std::size_t number) const;
  /// A few puzzles of every kind that the rounds have.
  [[nodiscard]] Batch survey(properties::Shape shape) const;
};

}  // namespace chessboard::cli
