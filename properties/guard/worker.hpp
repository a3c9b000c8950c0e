#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

#include "properties/core/check.hpp"

namespace chessboard::properties {

/// While this lives in a worker, the time limit runs. Our references take no part of it.
struct TimedCall {
  TimedCall();
  TimedCall(const TimedCall&) = delete;
  TimedCall& operator=(const TimedCall&) = delete;
  ~TimedCall();
};

/// CHESSBOARD_TIME_LIMIT, or else 5. Throws std::invalid_argument if that is no number.
double seconds_a_call();

/// A copy of this process, which runs a check on one puzzle after another.
class Worker {
 public:
  explicit Worker(const Check& check);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// A broken outcome ends with what the worker printed. After one, it must be asked no more.
  Outcome ask(const Puzzle& puzzle);

 private:
  /// False if a call runs past the limit.
  [[nodiscard]] bool wait_for_reply(double limit) const;
  [[nodiscard]] std::string printed() const;

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> output_;
  /// In shared memory. It is odd during a TimedCall.
  std::shared_ptr<std::atomic<std::uint64_t>> ticks_;
  int channel_ = -1;
  pid_t id_ = -1;
};

}  // namespace chessboard::properties
