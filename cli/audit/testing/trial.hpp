#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "audit/testing/program.hpp"
#include "audit/verdict.hpp"

namespace chessboard::cli {

struct Fault {
  Verdict verdict = Verdict::wrong_answer;
  Puzzle puzzle;
  /// The wrong answer as it was given, or how the run ended.
  std::string text;
  /// It fails only after other boards, not in a process of its own.
  bool needs_history = false;
  /// It was stopped at a limit, so that each run like it takes long.
  bool met_limit = false;

  [[nodiscard]] std::optional<std::int64_t> got() const {
    return verdict == Verdict::wrong_answer ? number_in(text) : std::nullopt;
  }
};

std::int64_t right_answer(const Puzzle& puzzle);

/// The first of the puzzles that the program fails. `passed` is called after each right answer, and
/// ends the search by returning false.
std::optional<Fault> first_fault(Program& program, Puzzles puzzles,
                                 const std::function<bool()>& passed);
std::optional<Fault> first_fault(Program& program, Puzzles puzzles);

}  // namespace chessboard::cli
