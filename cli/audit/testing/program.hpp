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
#include "generate/test_set.hpp"
#include "properties/core/puzzle.hpp"

namespace chessboard::cli {

using properties::Puzzle;
using Puzzles = std::span<const Puzzle>;

/// Another meaning that the code would have in an older version of its language.
struct Reading {
  std::string key;
  /// As in "Python 2's division".
  std::string text;
};

/// Someone's solver, ready to run.
class Program {
 public:
  using Answers = std::function<bool(std::string_view answer)>;

  /// Compiles it. Throws BuildError.
  Program(const SolutionFile& source, bool confined, Seconds time_limit);
  Program(const std::string& shell_command, bool whole, bool confined, Seconds time_limit);

  /// Starts a fresh process and passes its answers on, in order, for as long as `more` wants them.
  /// The cause is `enough` unless it fell short. Throws BuildError if it cannot be tried.
  /// A whole program gets a process for each. `patience` multiplies the time limit.
  Ending ask(Puzzles puzzles, const Answers& more, int patience = 1);

  /// Whether answers may wait in a buffer, so that the first one missing need not be the culprit.
  [[nodiscard]] bool may_buffer() const { return job_.role == Role::command && !whole_; }
  /// What the driver noticed that could explain a fault.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
  [[nodiscard]] const std::vector<Reading>& readings() const { return readings_; }
  /// Null goes back to the usual one.
  void read_as(const Reading* reading) { reading_ = reading == nullptr ? "" : reading->key; }
  /// How a board is written for a whole program.
  using Input = std::string (*)(const Board&);
  void feed_as(Input input) { input_ = input; }
  /// The code as it was compiled. Empty for a command.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<std::string>& build_command() const { return build_command_; }
  /// How a run ended, and the lines of its errors that say why and where.
  [[nodiscard]] std::string describe_end(const Ending& ending) const;

 private:
  bool is_drivers_line(std::string_view line);
  Ending ask_in_one_run(Job job, Puzzles puzzles, const Answers& more);
  Ending ask_in_a_run_each(Job job, Puzzles puzzles, const Answers& more);
  void check_started(const Ending& ending, bool ready) const;

  Sandbox sandbox_;
  Job job_;
  bool whole_;
  std::string text_;
  std::vector<std::string> build_command_;
  std::string folder_;
  std::vector<std::string> notes_;
  std::vector<Reading> readings_;
  std::string reading_;
  Input input_ = judge_input;
  bool has_answered_ = false;
};

/// The whole number that an answer spells, also as 2.0 or -0.
std::optional<std::int64_t> number_in(std::string_view answer);

}  // namespace chessboard::cli
