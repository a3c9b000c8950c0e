#pragma once

// Runs a law as a RapidCheck property. RapidCheck's headers are slow to compile, so they stay
// behind this one.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "properties/invariants/catalogue.hpp"

namespace chessboard::properties {

using PuzzleLaw = std::function<Outcome(const Puzzle&)>;

struct Trial {
  /// The cases that met the precondition and held.
  std::uint64_t held = 0;
  /// All cases, up to and including the first that failed.
  std::uint64_t tried = 0;
  /// Over four cases in five missed the precondition.
  bool gave_up = false;
  /// The counterexample, shrunk.
  std::optional<Puzzle> smallest{};
};

Trial run_property(const PuzzleLaw& law, const Domain& domain, std::size_t cases,
                   std::uint64_t seed);

/// CHESSBOARD_SEED, or 1.
std::uint64_t test_seed();
/// The command that runs the current GoogleTest test again, on the same cases.
std::string reproduce_command();

/// A hyphenated name as GoogleTest allows it.
std::string test_name(std::string_view name);

/// Inside a GoogleTest test: fails it with the smallest board, or counts the cases under `name`.
void expect_property(std::string_view name, const PuzzleLaw& law, const Domain& domain,
                     std::size_t cases);

}  // namespace chessboard::properties
