#pragma once

// What the four strengths share: how a run begins, shows a failure, and ends.

#include <filesystem>
#include <string>
#include <string_view>

#include "properties/checks/subjects.hpp"
#include "properties/core/failure.hpp"

namespace chessboard::properties {

/// CHESSBOARD_SEED, or else 1.
std::uint64_t checks_seed();
/// A whole number above 0 from the environment. Throws std::invalid_argument if it is something
/// else.
std::uint64_t setting(const char* variable, std::uint64_t otherwise);
/// In the build folder. It is made if need be.
std::filesystem::path work_folder(std::string_view part);

class Run {
 public:
  /// Throws std::invalid_argument if some subject has nothing to check.
  explicit Run(std::string strength);

  /// Puts each kept finding to the checks, before anything else.
  void replay_kept();
  /// Prints it, and leaves its puzzle where `NAME_keep` finds it.
  void fail(const Failure& failure);
  /// For what has no puzzle.
  void fail(std::string_view text);
  /// Says what this strength does not cover.
  void leave_out(std::string_view text) const;
  [[nodiscard]] bool has_failed() const { return failures_ > 0; }
  /// The program's exit status.
  [[nodiscard]] int finish() const;

 private:
  std::string strength_;
  /// As they were before any default was added.
  std::string settings_;
  int failures_ = 0;
  bool has_findings_ = false;
};

/// ctest shows this exit status as "not run".
inline constexpr int not_run = 77;

int run_sweep();
int run_proofs();

}  // namespace chessboard::properties
