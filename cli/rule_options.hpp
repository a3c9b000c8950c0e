#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include <chessboard/rules.hpp>

namespace chessboard::cli {

/// `--pin-rows` for `pin_rows`.
inline std::string flag_for(std::string_view key) {
  std::string flag = "--" + std::string(key);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

/// The flags that `solve` and `check` share.
struct RuleOptions {
  /// Without the target, which is still to be read from `target`.
  Rules rules;
  std::optional<std::string> target;
  bool nearest = false;
  /// Whether any flag but --to was given.
  bool given = false;
};

}  // namespace chessboard::cli
