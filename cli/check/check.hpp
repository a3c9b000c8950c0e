#pragma once

#include <string>

#include "exit.hpp"
#include "rule_options.hpp"

namespace chessboard::cli {

struct CheckOptions : RuleOptions {
  std::string board;
  std::string certificate;
  bool optimal = false;
};

Exit run(const CheckOptions& options);

}  // namespace chessboard::cli
