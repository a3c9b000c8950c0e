#pragma once

#include <vector>

#include "properties/sweep/run.hpp"

namespace chessboard::properties::sweep {

/// The same tasks in the same order on every machine, so shards are disjoint.
std::vector<Task> usual_plan();
std::vector<Task> deep_plan();

}  // namespace chessboard::properties::sweep
