#pragma once

#include <span>
#include <string_view>

#include "engine/memory.hpp"

namespace chessboard::compiled {

/// The state of a run, but for its registers.
struct System {
  Path path;
  Memory memory{path};
  bool forgets_sums = false;  ///< See harness.hpp.
};

/// Stands in for a function of LLVM, of the C or C++ library, or of harness.hpp.
using SystemFunction = Value (*)(System&, std::span<const Word> arguments);

/// Null if there is none for this name.
SystemFunction system_function(std::string_view name);

}  // namespace chessboard::compiled
