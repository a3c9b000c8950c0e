#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace chessboard::fuzz {

/// Ends the run with a finding. `./run fuzz` shows what stands between the two markers.
[[noreturn]] inline void report_finding(const std::string& report) {
  std::fprintf(stderr, "\n=== finding ===\n%s\n=== end of finding ===\n", report.c_str());
  std::abort();
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace chessboard::fuzz
