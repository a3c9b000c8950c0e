#pragma once

#include <deque>
#include <string>
#include <vector>

#include <chessboard/checks.hpp>

#include "properties/core/check.hpp"

namespace chessboard::properties {

/// A solver or a law in the file of checks.
struct Subject {
  std::string name;
  Origin origin;
  /// Of a law, only its family and its range.
  Solver solver;
  bool (*law)(const Cells&) = nullptr;

  /// A law's own, named as it is, or each invariant that applies, as in "own_solver.balance".
  /// None is guarded yet.
  [[nodiscard]] std::vector<Check> checks() const;
};

std::deque<Subject>& subjects();

/// In the environment, it has the number of the subject that the prover's entry calls.
inline constexpr const char* subject_variable = "CHESSBOARD_SUBJECT";

}  // namespace chessboard::properties
