#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "engine/machine.hpp"
#include "proof/question.hpp"

namespace chessboard::compiled {

/// A state in which a call may find the program.
struct Start {
  Leftovers leftovers{};
  /// Calls that lead to it.
  std::vector<Sample> history{};
  /// If not, it stands for more than those calls leave, or for something else.
  bool is_exact = true;
};

/// Every state that calls can leave, and which questions have been run from which.
///
/// Two states count as one if they agree at every address that some call reads before it writes
/// there: calls then do the same from both, and leave states that agree again. So a scratch array
/// makes no new state, and a table that is filled once makes one. If there are too many states, the
/// bytes in which they differ are made opaque, and the proof is then for any contents of those.
class Starts {
 public:
  using Pointer = std::shared_ptr<const Start>;

  /// One from which this question has yet to be run. Null if there is none.
  [[nodiscard]] Pointer next_for(std::size_t question) const;
  /// Takes note of a run in which every input did as it should. Throws TooLarge.
  void record(std::size_t question, const Pointer& start, const Inputs& inputs,
              const Outcome& outcome);

 private:
  struct Run {
    Pointer start;
    Addresses read;
    /// Where its inputs may leave other bytes than those of the states that were noted.
    Addresses varying{};
    bool changes_nothing = true;
  };

  void note_reads(const Addresses& read);
  void add_if_new(const Pointer& reached);
  void make_opaque(const Addresses& addresses);

  std::vector<Pointer> distinct_{std::make_shared<const Start>()};
  /// Those that are no different so far, but may become so when more addresses are read.
  std::vector<Pointer> alike_;
  std::map<std::size_t, std::vector<Run>> runs_;
  Addresses read_;
  Addresses opaque_;
};

/// The call that the example stands for. Each opaque bit is 0 or 1 by the example too, or at
/// random.
Sample sample_of(const Inputs& inputs, const Example& example,
                 std::optional<std::uint64_t> seed = {});

}  // namespace chessboard::compiled
