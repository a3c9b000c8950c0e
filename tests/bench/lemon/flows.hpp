#pragma once

// Two of LEMON's algorithms for flows. Its cost scaling does not compile as C++20.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace chessboard::by_lemon {

using Edges = std::vector<std::pair<int, int>>;
/// For each goal, how many ones each place has too many.
using Supplies = std::vector<std::vector<int>>;

// The fewest crossings of an edge that reach a goal.
std::uint64_t network_simplex(const Edges& edges, const Supplies& supplies);
std::uint64_t cost_scaling(const Edges& edges, const Supplies& supplies);

}  // namespace chessboard::by_lemon
