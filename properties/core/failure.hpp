#pragma once

#include <functional>
#include <optional>
#include <string>

#include "properties/core/check.hpp"

namespace chessboard::properties {

/// A check that broke, ready to be shown.
struct Failure {
  /// The cells in which the board differs from `plain` are marked.
  Failure(const Check& check, const Outcome& outcome, Puzzle failing,
          const std::optional<Board>& plain = {});

  std::string name;
  Puzzle puzzle;
  /// The check's name and statement, what went wrong, the puzzle and its right answer.
  std::string report;
  /// As a file of kept findings has it.
  std::string kept;
};

/// The failure on as small and as plain a puzzle as can be found. `progress` hears of each step.
Failure explained(const Check& check, Outcome outcome, Puzzle puzzle,
                  const std::function<void(const Outcome&, const Puzzle&)>& progress = {});

}  // namespace chessboard::properties
