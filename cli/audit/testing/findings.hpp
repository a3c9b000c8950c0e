#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audit/testing/diagnosis.hpp"
#include "audit/testing/pattern.hpp"
#include "audit/testing/plan.hpp"
#include "audit/testing/trial.hpp"

namespace chessboard::cli {

/// How far `--prove` got.
struct Proof {
  /// It is right on every board of side 2 to this. 0 if there is no such side.
  std::size_t proved_up_to = 0;
  struct Failures {
    std::size_t side;
    /// In decimal.
    std::string boards;
    /// If not, more may fail.
    bool is_exact;
  };
  std::optional<Failures> failures{};
  /// Why the next side is undecided, if it is.
  std::string stopped{};
  /// drivers/containers.hh stood in for the real ones.
  bool assumes_containers = false;
};

struct Findings {
  /// How many of the plan's boards ran, a failing one included.
  std::size_t boards = 0;
  /// How many of its rounds it finished. With none and no fault, it is undecided.
  std::size_t rounds = 0;
  std::optional<Fault> fault;
  Diagnosis diagnosis;
  Pattern pattern;
  std::vector<std::string> notes;
  std::optional<Proof> proof;

  [[nodiscard]] bool is_proved() const { return proof && proof->proved_up_to == max_test_side; }
};

/// Shrinks and explains a fault of the program, however it was found.
void explain_fault(Program& program, const Plan& plan, const Fault& fault, Findings& findings);

/// Goes through the plan until `budget` is spent. After a fault it asks only smaller boards, and
/// then shrinks and explains the last fault. `progress` runs from 0 to 1. Throws BuildError if the
/// code is right only in an older version of its language, or reads another format.
Findings test_program(Program& program, const Plan& plan, Seconds budget,
                      const std::function<void(double)>& progress);

}  // namespace chessboard::cli
