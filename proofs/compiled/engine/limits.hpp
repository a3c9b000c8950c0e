#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>

namespace chessboard::compiled {

/// Ends a run with no verdict. A run on fewer inputs, or in another order, might get through.
struct TooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct OutOfTime : std::runtime_error {
  OutOfTime() : std::runtime_error("the time ran out") {}
};

struct Limits {
  double seconds = 1e9;     ///< Of processor time, since this program began.
  int nodes = 100'000'000;  ///< Of diagrams, at one time.
  std::int64_t work =
      std::numeric_limits<std::int64_t>::max() / 2;  ///< In one run: about the nodes made.
  /// One instruction may do so much work on guesses, before they are made opaque for it.
  std::int64_t work_on_guesses = 20'000;
};

}  // namespace chessboard::compiled
