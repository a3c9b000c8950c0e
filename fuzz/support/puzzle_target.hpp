#pragma once

// A target whose bytes are a puzzle defines `puzzle_target`, and gets libFuzzer's two entries.

#include <initializer_list>
#include <string_view>

#include "properties/fuzzing/fuzz.hpp"

namespace chessboard::properties {

struct PuzzleTarget {
  std::string_view name;
  FuzzDomain domain;
  /// So many bytes come before the puzzle's, and are the test's own.
  std::size_t own_bytes = 0;
  void (*test)(const FuzzCase& input, Bytes own) = nullptr;
};

PuzzleTarget puzzle_target();

inline const PuzzleTarget& the_target() {
  static const PuzzleTarget target = puzzle_target();
  return target;
}

/// Each invariant of the catalogue, on the library or on the faulty solver in its place.
void try_every_invariant(const FuzzCase& input, Bytes own = {});
void try_self_tests(const FuzzCase& input, std::initializer_list<std::string_view> names);
/// For a part of a self-test that the target has run itself.
void expect_of(const FuzzCase& input, std::string_view self_test, const Outcome& outcome);

}  // namespace chessboard::properties
