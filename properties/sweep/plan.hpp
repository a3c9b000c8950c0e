#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace chessboard::properties::sweep {

/// A piece of one part of the sweep. It returns the number of boards that it checked.
struct Task {
  std::string part;
  std::function<std::uint64_t()> run;
};

/// The same tasks in the same order on every machine, so shards are disjoint.
std::vector<Task> usual_plan();
std::vector<Task> deep_plan();

}  // namespace chessboard::properties::sweep
