#pragma once

// The few functions whose own code is not run: the allocator, those that copy, fill and compare
// memory, those that end the program, the hints, and two system calls. stand_ins.cpp has the list.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/memory.hpp"

namespace chessboard::compiled {

struct Call {
  Path& path;
  Memory& memory;
  std::array<Word, 4> arguments;
  /// Whether to make opaque what it reads and depends on a guess.
  bool forgets_guesses = false;
};

struct StandIn {
  /// With spaces between.
  std::string_view names;
  unsigned arity = 0;
  /// Null for a function that ends the run. Then the last two say how.
  Word (*run)(Call&) = nullptr;
  /// It changes nothing, so it may be begun again.
  bool only_reads = false;
  Stop::Kind ending = Stop::Kind::crash;
  std::string_view what{};
};

std::vector<std::string> stand_in_names();
/// Null if there is none.
const StandIn* stand_in_named(std::string_view name);

/// The first argument is the number of the call.
Word system_call(Call& call);

}  // namespace chessboard::compiled
