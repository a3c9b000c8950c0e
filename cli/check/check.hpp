#pragma once

#include <optional>
#include <string>

#include "exit.hpp"

namespace chessboard::cli {

struct CheckOptions {
  std::string board;
  std::string certificate;
  std::optional<std::string> target;
  bool optimal = false;
};

Exit run(const CheckOptions& options);

}  // namespace chessboard::cli
