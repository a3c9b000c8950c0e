#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <chessboard/rules.hpp>

#include "exit.hpp"
#include "option_values.hpp"

namespace chessboard::cli {

struct AuditOptions {
  std::vector<std::string> paths;
  std::optional<std::string> command;
  std::optional<Moves> moves;
  bool json = false;
  std::uint64_t seed = 1;
  Seconds time_limit{5};
};

Exit run(const AuditOptions& options);

}  // namespace chessboard::cli
