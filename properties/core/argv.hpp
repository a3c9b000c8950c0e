#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace chessboard::properties {

/// As `exec` and `main` take them: with a null at the end. The words must outlive the result.
inline std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

}  // namespace chessboard::properties
