#include "audit/testing/trial.hpp"

#include <algorithm>
#include <utility>

#include <chessboard/solve.hpp>

namespace chessboard::cli {
namespace {

using Cause = Ending::Cause;

/// Over fewer boards than this, memory is not just what a harmless leak adds up to.
constexpr std::size_t least_boards_to_leak = 16;

/// A run may end for a reason that no one board is to blame for: memory adds up, a command keeps
/// its answers in a buffer, or the machine stalls. The search then goes on in a new process.
class Search {
 public:
  Search(Program& program, Puzzles puzzles, const std::function<bool()>& passed)
      : program_(program), puzzles_(puzzles), passed_(passed) {}

  std::optional<Fault> run() {
    for (std::size_t chunk = puzzles_.size(); done_ < puzzles_.size() && !called_off_;) {
      start_ = done_;
      const std::size_t end = std::min(puzzles_.size(), start_ + chunk);
      hunting_ = false;
      const std::optional<Stop> stop = ask(end);
      hunting_ = true;
      if (!stop) {
        continue;
      }
      if (auto fault = end == start_ + 1 ? stop->fault : judged(*stop, end)) {
        return fault;
      }
      chunk = program_.may_buffer() ? std::max<std::size_t>(1, (done_ - start_) / 2) : chunk;
    }
    return std::nullopt;
  }

 private:
  struct Stop {
    Fault fault;
    /// `enough` for a wrong answer.
    Cause cause;
  };

  void pass() {
    ++done_;
    called_off_ = !passed_() || called_off_;
  }

  /// Runs the puzzles from `start_` to `end`, in a fresh process.
  std::optional<Stop> ask(std::size_t end, int patience = 1) {
    std::size_t next = start_;
    std::optional<Stop> wrong;
    const auto hear = [&](std::string_view answer) {
      if (number_in(answer) != right_answer(puzzles_[next])) {
        wrong = {{Verdict::wrong_answer, puzzles_[next], std::string(answer)}, Cause::enough};
        return false;
      }
      if (++next > done_) {
        pass();
      }
      return hunting_ || !called_off_;
    };
    const Ending ending = program_.ask(puzzles_.subspan(start_, end - start_), hear, patience);
    if (ending.cause == Cause::enough) {
      return wrong;
    }
    return Stop{{ending.cause == Cause::time ? Verdict::time_limit : Verdict::run_time_error,
                 puzzles_[next], program_.describe_end(ending), false, is_limit(ending.cause)},
                ending.cause};
  }

  /// The fault behind a stop. If there is none, the search has got further.
  std::optional<Fault> judged(Stop stop, std::size_t end) {
    if (auto alone = first_fault(program_, {&stop.fault.puzzle, 1})) {
      return alone;
    }
    if (program_.may_buffer() && stop.cause != Cause::enough) {
      if (!narrow(stop, end)) {
        return std::nullopt;
      }
      if (auto alone = first_fault(program_, {&stop.fault.puzzle, 1})) {
        return alone;
      }
    }
    if (stop.cause == Cause::memory && done_ - start_ >= least_boards_to_leak) {
      pass();
      return std::nullopt;
    }
    // The boards before it are known to fit in the limit, even if their answers wait in a buffer.
    if (stop.cause == Cause::time && (program_.may_buffer() || !std::exchange(stalled_, true))) {
      const std::optional<Stop> again = ask(done_ + 1, program_.may_buffer() ? 2 : 1);
      if (!again) {
        return std::nullopt;
      }
      stop.fault = again->cause == Cause::time ? stop.fault : again->fault;
    }
    stop.fault.needs_history = true;
    return stop.fault;
  }

  /// Finds the shortest run from `start_` that fails, and blames its last board. False if the
  /// boards only took long together.
  bool narrow(Stop& stop, std::size_t end) {
    bool bounded = false;
    for (std::size_t step = 1; done_ + 1 < end; step *= bounded ? 1 : 2) {
      const std::size_t middle = bounded ? (done_ + end) / 2 : std::min(done_ + step, end - 1);
      std::optional<Stop> again = ask(middle);
      if (again && again->cause == Cause::time && !bounded && middle > done_ + 1 &&
          !ask(middle, 3)) {
        return false;
      }
      if (again) {
        stop = std::move(*again);
        if (stop.cause == Cause::enough) {
          return true;
        }
        end = middle;
        bounded = true;
      }
    }
    stop.fault.puzzle = puzzles_[done_];
    return true;
  }

  Program& program_;
  Puzzles puzzles_;
  const std::function<bool()>& passed_;
  /// The first puzzle of the present process, and the first that has not been answered rightly.
  std::size_t start_ = 0;
  std::size_t done_ = 0;
  bool called_off_ = false;
  /// A stop is being explained, and that is never called off.
  bool hunting_ = false;
  /// One timeout that does not repeat is put down to the machine.
  bool stalled_ = false;
};

}  // namespace

std::int64_t right_answer(const Puzzle& puzzle) {
  const auto swaps = count_swaps(puzzle.board, puzzle.rules);
  return swaps ? static_cast<std::int64_t>(*swaps) : -1;
}

std::optional<Fault> first_fault(Program& program, Puzzles puzzles,
                                 const std::function<bool()>& passed) {
  return Search(program, puzzles, passed).run();
}

std::optional<Fault> first_fault(Program& program, Puzzles puzzles) {
  return first_fault(program, puzzles, [] { return true; });
}

}  // namespace chessboard::cli
