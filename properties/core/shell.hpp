#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

namespace chessboard::properties {

/// Empty if the variable is not set.
inline std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

inline std::string for_a_shell(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) {
    quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  }
  return quoted + "'";
}

}  // namespace chessboard::properties
