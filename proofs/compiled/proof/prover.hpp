#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/program.hpp"
#include "proof/starts.hpp"

namespace chessboard::compiled {

struct FailureCount {
  std::string decimal = "0";
  /// If not, more may fail.
  bool is_exact = false;
};

/// Proves an entry of one program, in each of several builds, one question after another.
class Prover {
 public:
  /// A native call may take so many seconds. Throws std::runtime_error if a build cannot be loaded.
  Prover(std::span<const std::string> libraries, const std::string& entry, double seconds_a_call);

  /// "Proved" is said of every sequence of calls from this question and those proved before it,
  /// once the processor has agreed on a call for each direction of each branch. Throws OutOfTime.
  Verdict prove(const Question& question, const Limits& limits);

  /// How many of the inputs, which have no opaque bit, fail as a first call in some build.
  FailureCount count_failures(const Question& question, const Limits& limits);

 private:
  struct Build {
    Build(const std::string& library, const std::string& entry)
        : process(library, entry), program(process.image()) {}
    Process process;
    Program program;
  };
  struct Asked {
    Question question;
    Limits limits;
  };

  Verdict settle(std::vector<Starts>& starts);

  std::vector<std::unique_ptr<Build>> builds_;
  /// For each build.
  std::vector<Starts> starts_;
  std::vector<Asked> asked_;
  double seconds_a_call_;
};

}  // namespace chessboard::compiled
