#pragma once

// Each invariant is one function of a solver and a puzzle. RapidCheck, the sweep, the fuzzers and
// `audit` differ only in where the puzzle comes from and which solver is passed.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "properties/core/puzzle.hpp"
#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

struct Outcome {
  /// `vacuous`: the precondition was not met, so the case shows nothing and is not counted.
  enum class Status : std::uint8_t { held, vacuous, broken };
  Status status = Status::held;
  std::string detail{};

  [[nodiscard]] bool is_broken() const { return status == Status::broken; }
};

inline Outcome held() { return {}; }
inline Outcome vacuous() { return {.status = Outcome::Status::vacuous}; }
inline Outcome broken(std::string detail) { return {Outcome::Status::broken, std::move(detail)}; }

struct Invariant {
  std::string_view name;
  std::string_view statement;
  Outcome (*law)(const Solver&, const Puzzle&);
  /// The families that it holds for, and the sizes on which it can be tested.
  Domain domain;
  /// It speaks of all boards of the puzzle's size, so a few cases exhaust it.
  bool about_the_size = false;
};

/// Those that say most about a fault come first.
std::span<const Invariant> catalogue();
/// Throws std::out_of_range for a name that is not in the catalogue.
const Invariant& invariant_named(std::string_view name);

/// The puzzles that both the invariant and the solver take.
Domain domain_of(const Invariant& invariant, const Solver& solver);
bool applies(const Invariant& invariant, const Puzzle& puzzle);
std::size_t cases_for(const Invariant& invariant, std::size_t wanted);

/// Tests the invariant, if it applies. A solver that throws has broken it.
Outcome hold(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle);

}  // namespace chessboard::properties
