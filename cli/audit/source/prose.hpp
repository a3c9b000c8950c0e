#pragma once

#include <optional>

#include "audit/source/source.hpp"

namespace chessboard::cli {

struct Unprosed {
  SolutionFile source;
  /// The lines that were blanked, counted from 1.
  std::vector<std::size_t> lines;
};

/// The file without the sentences that stand outside any comment, above, between or below its
/// definitions. Nothing if it has none. This is a guess, so it is for a file that does not build.
std::optional<Unprosed> without_prose(const SolutionFile& source);

}  // namespace chessboard::cli
