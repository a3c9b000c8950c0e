#pragma once

#include <optional>
#include <string>

#include <chessboard/rules.hpp>

#include "exit.hpp"
#include "option_values.hpp"

namespace chessboard::cli {

struct SolveOptions {
  std::string file = "-";
  /// Without the target, which is still to be read from `target`.
  Rules rules;
  std::optional<std::string> target;
  bool nearest = false;
  std::optional<Seconds> time_limit;
  bool json = false;
  bool explain = false;
  std::optional<std::string> svg;
  bool batch = false;
};

Exit run(const SolveOptions& options);

}  // namespace chessboard::cli
