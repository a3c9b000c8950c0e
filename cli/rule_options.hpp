#pragma once

#include <optional>
#include <string>

#include <chessboard/rules.hpp>

namespace chessboard::cli {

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
