#pragma once

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <string>
#include <utility>

#include "system/output.hpp"

namespace chessboard::cli {

/// A bar on standard error, if that is a terminal. Quick work shows none, and it leaves no trace.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label) : label_(std::move(label)) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (drawn_) {
      std::fputs("\r\033[K", stderr);
    }
  }

  /// `done` runs from 0 to 1.
  void show(double done) {
    if (Clock::now() < due_) {
      return;
    }
    due_ = Clock::now() + pause;
    if (is_terminal(STDERR_FILENO)) {
      done = std::clamp(done, 0.0, 1.0);
      const std::string bar(static_cast<std::size_t>(done * width), '#');
      std::fprintf(stderr, "\r%s [%-*s] %3.0f%%", label_.c_str(), width, bar.c_str(), done * 100);
      drawn_ = true;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int width = 30;
  static constexpr std::chrono::milliseconds pause{200};

  std::string label_;
  Clock::time_point due_ = Clock::now() + pause;
  bool drawn_ = false;
};

}  // namespace chessboard::cli
