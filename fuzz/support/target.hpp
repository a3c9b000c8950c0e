#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "properties/core/evidence.hpp"
#include "properties/fuzzing/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace chessboard::fuzz {

using properties::report_finding;

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Counts an input to a target that reads text. A FuzzCase counts the others.
inline void count_text(std::string_view target) {
  properties::count_evidence({"fuzzed", target, "text"});
}

}  // namespace chessboard::fuzz
