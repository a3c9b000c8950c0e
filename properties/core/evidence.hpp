#pragma once

#include <cstdint>
#include <string_view>

namespace chessboard::properties {

/// Adds to the count of cases that `layer` (rapidcheck, sweep, fuzz, ...) has checked for `name`.
/// If CHESSBOARD_EVIDENCE names a file, the counts are appended to it when the program ends, as
/// "layer<TAB>name<TAB>cases" lines. `./run verify` builds its table from them. Not thread-safe.
void count_evidence(std::string_view layer, std::string_view name, std::uint64_t cases = 1);

}  // namespace chessboard::properties
