#pragma once

#include "engine/path.hpp"

namespace chessboard::compiled {

/// VEX does not work out the flags. It notes which kind of instruction last set them, and from
/// what.
struct FlagSource {
  const Word& kind;
  const Word& first;
  const Word& second;
  const Word& earlier;
};

/// One of the 16 conditions of `jcc`, `setcc` and `cmovcc`, numbered as in those instructions.
Word condition(Path& path, unsigned number, const FlagSource& source);
/// All six flags, in their places in the register RFLAGS.
Word all_flags(Path& path, const FlagSource& source);

}  // namespace chessboard::compiled
