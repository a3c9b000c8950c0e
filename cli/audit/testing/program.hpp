#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "audit/sandbox/sandbox.hpp"
#include "audit/source/source.hpp"
#include "properties/core/puzzle.hpp"

namespace chessboard::cli {

using properties::Puzzle;
using Puzzles = std::span<const Puzzle>;

/// Someone's solver, ready to run.
class Program {
 public:
  /// Compiles it. Throws BuildError.
  Program(const SolutionFile& source, bool confined, Seconds time_limit);
  Program(const std::string& shell_command, bool confined, Seconds time_limit);

  /// Starts a fresh process and passes its answers on, in order, for as long as `more` wants them.
  /// The cause is `enough` unless it fell short. Throws BuildError if it cannot be tried.
  Ending ask(Puzzles puzzles, const std::function<bool(std::string_view answer)>& more);

  /// Whether answers may wait in a buffer, so that the first one missing need not be the culprit.
  [[nodiscard]] bool may_buffer() const { return job_.role == Role::command; }
  /// What the driver noticed that could explain a fault.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  Sandbox sandbox_;
  Job job_;
  std::vector<std::string> notes_;
  bool has_answered_ = false;
};

/// The whole number that an answer spells, also as 2.0 or -0.
std::optional<std::int64_t> number_in(std::string_view answer);

/// How a run ended, and the lines of its errors that say why and where.
std::string describe(const Ending& ending);

}  // namespace chessboard::cli
