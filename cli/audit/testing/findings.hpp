#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audit/testing/diagnosis.hpp"
#include "audit/testing/plan.hpp"
#include "audit/testing/trial.hpp"

namespace chessboard::cli {

struct Findings {
  /// How many of the plan's boards ran, a failing one included.
  std::size_t boards = 0;
  /// If the program was too slow for the whole plan, the shape from which on it got a thin sample.
  std::optional<properties::Shape> thinned_from;
  std::optional<Fault> fault;
  Diagnosis diagnosis;
  std::vector<std::string> notes;
};

/// Goes through the plan up to the first fault, and shrinks and explains that. Once `budget` is
/// spent, the sizes that are left get a thin sample. `progress` runs from 0 to 1.
Findings test_program(Program& program, const Plan& plan, Seconds budget,
                      const std::function<void(double)>& progress);

}  // namespace chessboard::cli
