#include "audit/testing/trial.hpp"

#include <chessboard/solve.hpp>

namespace chessboard::cli {
namespace {

using Cause = Ending::Cause;

class Search {
 public:
  Search(Program& program, const std::function<bool()>& passed)
      : program_(program), passed_(passed) {}

  std::optional<Fault> among(Puzzles puzzles) {
    if (puzzles.empty() || called_off_) {
      return std::nullopt;
    }
    std::size_t right = 0;
    std::optional<Fault> wrong;
    const Ending ending = program_.ask(puzzles, [&](std::string_view answer) {
      if (number_in(answer) != right_answer(puzzles[right])) {
        wrong = Fault{Verdict::wrong_answer, puzzles[right], std::string(answer)};
        return false;
      }
      ++right;
      called_off_ = !passed_();
      return !called_off_;
    });
    if (wrong) {
      return puzzles.size() == 1 ? wrong : confirmed(*wrong);
    }
    if (ending.cause == Cause::enough) {
      return std::nullopt;
    }
    Fault stop{ending.cause == Cause::time ? Verdict::time_limit : Verdict::run_time_error,
               puzzles[right], describe(ending)};
    if (puzzles.size() == 1) {
      return stop;
    }
    // Time and memory add up over a run, so only a board on its own can be blamed for them.
    const bool adds_up = ending.cause == Cause::time || ending.cause == Cause::memory;
    if (!adds_up && !program_.may_buffer()) {
      return confirmed(stop);
    }
    const std::optional<Fault> culprit = in_parts(puzzles.subspan(right));
    return culprit || adds_up || called_off_ ? culprit : with_history(stop);
  }

 private:
  static Fault with_history(Fault fault) {
    fault.needs_history = true;
    return fault;
  }

  Fault confirmed(const Fault& fault) {
    return first_fault(program_, {&fault.puzzle, 1}).value_or(with_history(fault));
  }

  /// The likeliest board first, then the rest in halves.
  std::optional<Fault> in_parts(Puzzles puzzles) {
    const std::size_t half = (puzzles.size() - 1) / 2;
    for (const Puzzles part :
         {puzzles.first(1), puzzles.subspan(1, half), puzzles.subspan(1 + half)}) {
      if (auto fault = among(part)) {
        return fault;
      }
    }
    return std::nullopt;
  }

  Program& program_;
  const std::function<bool()>& passed_;
  bool called_off_ = false;
};

}  // namespace

std::int64_t right_answer(const Puzzle& puzzle) {
  const auto swaps = count_swaps(puzzle.board, puzzle.rules);
  return swaps ? static_cast<std::int64_t>(*swaps) : -1;
}

std::optional<Fault> first_fault(Program& program, Puzzles puzzles,
                                 const std::function<bool()>& passed) {
  return Search(program, passed).among(puzzles);
}

}  // namespace chessboard::cli
