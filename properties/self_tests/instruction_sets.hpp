#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include <hwy/targets.h>

namespace chessboard::properties {

/// Those that the library was built for and this processor runs.
inline const std::vector<std::int64_t>& instruction_sets() {
  static const std::vector<std::int64_t> sets = hwy::SupportedAndGeneratedTargets();
  return sets;
}

/// Calls `holds` once for each instruction set that this processor runs, with all vector code
/// switched to that set. Returns the name of the first on which it is false. Not thread-safe.
template <class Predicate>
std::optional<std::string> instruction_set_that_fails(Predicate holds) {
  static const auto& sets = instruction_sets();
  struct Restore {
    // Not to 0, which would have Highway question the processor again. That is slow.
    ~Restore() {
      hwy::SetSupportedTargetsForTest(std::accumulate(sets.begin(), sets.end(), std::int64_t{0}));
    }
  } const restore;
  for (const auto set : sets) {
    hwy::SetSupportedTargetsForTest(set);
    if (!holds()) {
      return hwy::TargetName(set);
    }
  }
  return std::nullopt;
}

}  // namespace chessboard::properties
