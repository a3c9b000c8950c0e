#pragma once

#include <cstdint>
#include <stdexcept>

namespace chessboard::cli {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  run_time_error,
  time_limit,
  build_error,
  /// No fault was found, but the least sample or the proof was not finished.
  undecided
};

/// The solution could not be tried, which says nothing of whether it is right.
struct BuildError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace chessboard::cli
