#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "exit.hpp"
#include "generate/test_set.hpp"

namespace chessboard::cli {

struct GenerateOptions {
  std::uint64_t count = default_test_count;
  std::uint64_t seed = 1;
  std::optional<std::string> folder;
};

Exit run(const GenerateOptions& options);

}  // namespace chessboard::cli
