#pragma once

#include <optional>
#include <string>

#include "exit.hpp"
#include "option_values.hpp"
#include "rule_options.hpp"

namespace chessboard::cli {

struct SolveOptions : RuleOptions {
  std::string file = "-";
  std::optional<Seconds> time_limit;
  bool json = false;
  bool explain = false;
  std::optional<std::string> svg;
  bool batch = false;
};

Exit run(const SolveOptions& options);

}  // namespace chessboard::cli
