#pragma once

// An invariant is one entry in one of the lists of this folder: its name, its statement, the rules
// that it holds under, and its law. The law is a function of any solver and a puzzle.

#include <string_view>

#include "properties/core/check.hpp"

namespace chessboard::properties {

struct Invariant {
  std::string_view name;
  std::string_view statement;
  Under under{};
  /// The sizes on which the law can be tested, and how to draw puzzles for it.
  Range range{.max_side = max_lines};
  Draw* draw = usual_puzzle;
  /// These two are as in a Check.
  std::size_t most_fuzzed_cells = any_number;
  bool about_the_size = false;
  /// Whether it holds the count and the moves to each other, so that they must be found apart.
  bool compares_count_and_moves = false;
  /// What a solver must offer beside answers under one of those rules.
  bool (*suits)(const Solver&) = nullptr;
  Outcome (*law)(const Solver&, const Puzzle&) = nullptr;
};

}  // namespace chessboard::properties
