#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace chessboard::properties::sweep {

/// A piece of one part of a sweep. It returns the number of boards that it checked.
struct Task {
  std::string part;
  std::function<std::uint64_t()> run;
};

/// The body of a `main`. The arguments choose a shard or a part, or ask for the names of the parts.
int run(std::vector<Task> tasks, const std::string& program,
        const std::vector<std::string>& arguments);

}  // namespace chessboard::properties::sweep
