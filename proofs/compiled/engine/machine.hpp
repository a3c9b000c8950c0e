#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/interpreter.hpp"
#include "engine/leftovers.hpp"

namespace chessboard::compiled {

/// A call of `std::int64_t entry(std::size_t rows, std::size_t columns, const std::uint8_t*
/// bytes)`.
struct Request {
  Address entry = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::span<const Word> bytes{};
  /// The inputs to run on.
  Diagram inputs = true;
  /// What earlier calls have left. Null for a first call.
  const Leftovers* leftovers = nullptr;
  /// An input stops where it begins to throw an exception of C++.
  bool stops_at_throw = false;
  /// Each opaque bit of the bytes becomes a guess. That is more exact, and often costs more.
  bool guesses_bytes = false;
  Observer observer{};
};

struct Outcome {
  Diagram returned;
  Word result;
  std::vector<Stop> stops;
  /// For each direction of each branch that was taken, some of the inputs that take it.
  std::vector<Diagram> directions;
  /// Why the run was given up, if it was. The inputs that were still running are nowhere above.
  std::optional<std::string> too_large;
  std::unique_ptr<AddressSpace> space;
  /// Of the inputs that returned.
  std::optional<Memory> memory;
};

/// Runs the call once, for all its inputs together. Throws OutOfTime.
Outcome run(Program& program, const Request& request);

}  // namespace chessboard::compiled
