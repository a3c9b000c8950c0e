#pragma once

#include <stdexcept>

namespace chessboard::compiled {

/// Ends a run with no verdict: the code does something that is not modelled, or a limit is met.
struct Unknown : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The kind of Unknown that a run on fewer inputs might avoid.
struct TooLarge : Unknown {
  using Unknown::Unknown;
};

}  // namespace chessboard::compiled
