#pragma once

#include <span>
#include <string_view>

#include "engine/harness.hpp"
#include "engine/memory.hpp"

namespace chessboard::compiled {

/// The state of a run, but for its registers.
struct System {
  Path path;
  Memory memory{path};
  Forget forgets = Forget::nothing;

  /// From memory, less what is to be forgotten.
  Word load(const Word& address, std::uint64_t size, std::uint64_t alignment = 1);
};

/// Stands in for a function of LLVM, of the C or C++ library, or of harness.hpp.
using SystemFunction = Value (*)(System&, std::span<const Word> arguments);

/// Null if there is none for this name.
SystemFunction system_function(std::string_view name);

}  // namespace chessboard::compiled
