#include "properties/guard/guard.hpp"

#include <chrono>
#include <cstdlib>
#include <deque>
#include <memory>

#include "properties/generators/plainer.hpp"
#include "properties/guard/worker.hpp"

namespace chessboard::properties {
namespace {

class Guard {
 public:
  explicit Guard(Check check) : check_(std::move(check)) {}

  Outcome on(const Puzzle& puzzle) {
    if (shrinking_ends_ && Clock::now() >= *shrinking_ends_) {
      return vacuous();
    }
    Outcome outcome = (worker_ ? *worker_ : worker_.emplace(check_)).ask(puzzle);
    if (!outcome.is_broken()) {
      earlier_.push_front(puzzle);
      earlier_.resize(std::min(earlier_.size(), most_earlier), puzzle);
      return outcome;
    }
    worker_.reset();
    Outcome alone = Worker(check_).ask(puzzle);
    if (alone.is_broken() || shrinking_ends_) {
      shrinking_ends_ = shrinking_ends_.value_or(Clock::now() + time_to_shrink);
      return alone;
    }
    shrinking_ends_ = Clock::now();
    return traced(puzzle, std::move(outcome));
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t most_earlier = 200;
  static constexpr std::chrono::seconds time_to_shrink{20};

  /// Looks for one earlier puzzle that causes it, and shrinks both.
  [[nodiscard]] Outcome traced(Puzzle puzzle, Outcome outcome) const {
    int tries_left = most_earlier;
    const auto breaks = [&](const Puzzle& first, const Puzzle& second) {
      if (tries_left-- <= 0) {
        return false;
      }
      Worker worker(check_);
      const Outcome found = worker.ask(first).is_broken() ? held() : worker.ask(second);
      outcome = found.is_broken() ? found : outcome;
      return found.is_broken();
    };
    const auto cause =
        std::ranges::find_if(earlier_, [&](const Puzzle& one) { return breaks(one, puzzle); });
    if (cause != earlier_.end()) {
      const auto simplify = [&](Puzzle& one, const Fails& fails) {
        tries_left = 500;  // Each starts a process.
        one = shrink(one, check_.domain.range, fails);
        tries_left = 100;
        make_plainer(one, fails);
      };
      Puzzle first = *cause;
      simplify(puzzle, [&](const Puzzle& other) { return breaks(first, other); });
      simplify(first, [&](const Puzzle& other) { return breaks(other, puzzle); });
      outcome.history = {first, puzzle};
    }
    outcome.repeats = false;
    return outcome;
  }

  Check check_;
  std::optional<Worker> worker_;
  /// The latest first.
  std::deque<Puzzle> earlier_;
  std::optional<Clock::time_point> shrinking_ends_;
};

template <class Result>
void time_calls(std::function<Result(const Board&, const Rules&)>& function) {
  if (function) {
    function = [inner = function](const Board& board, const Rules& rules) {
      const TimedCall call;
      return inner(board, rules);
    };
  }
}

}  // namespace

Solver timed(Solver solver) {
  time_calls(solver.count);
  time_calls(solver.solve);
  time_calls(solver.nearest);
  return solver;
}

Check guarded(const Check& check) {
  Check outer = check;
  if (std::getenv("CHESSBOARD_IN_PROCESS") == nullptr) {
    outer.law = [guard = std::make_shared<Guard>(check)](const Puzzle& puzzle) {
      return guard->on(puzzle);
    };
  }
  return outer;
}

}  // namespace chessboard::properties
