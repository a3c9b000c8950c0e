#pragma once

#include <string>
#include <vector>

namespace chessboard::cli {

/// What a folder holds, at any depth and in order.
struct Submissions {
  /// Each file that may be a solution, whether or not the audit can run it.
  std::vector<std::string> files;
  /// What is plainly none, such as a picture, a README, or a header that one of them includes.
  std::vector<std::string> passed_over;
};

Submissions submissions_in(const std::string& folder);

}  // namespace chessboard::cli
