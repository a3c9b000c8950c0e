#pragma once

// The cheapest way to carry ones along a graph: a minimum-cost flow with no capacities.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "transport/graph.hpp"

namespace chessboard::transport {

/// For each place: how many ones it has too many, or the negative of how many it lacks.
using Surplus = std::vector<std::int32_t>;

/// Invariant: across an edge the potential differs by at most the edge's length, and where ones
/// cross, it falls by just that. So no flow is cheaper.
struct Flow {
  /// For each arc, how many ones cross it. The arc back has the negative of that.
  std::vector<std::int32_t> along;
  std::vector<std::int64_t> potential;
  std::uint64_t cost = 0;
};

/// Asked after each few milliseconds of a flow, with roughly how much of it is done, from 0 to 1.
/// False ends the flow. An empty function never does.
using KeepFlowing = std::function<bool(double done)>;

// These require that the surplus of each part of the graph adds up to 0. Memory is linear.

/// Nothing if it is ended early.
std::optional<Flow> cheapest_flow(const Graph& graph, const Surplus& surplus,
                                  const KeepFlowing& keep_flowing);
/// The only flow on a spanning tree of each part, in linear time. It keeps the invariant of Flow
/// only if the graph has no other edges.
Flow flow_along_trees(const Graph& graph, Surplus surplus);

/// A flow that keeps the invariant, and on a grid leaves any surplus close to a lack. Nothing if it
/// is ended early.
std::optional<Flow> first_guess(const Graph& graph, const Surplus& surplus,
                                const KeepFlowing& keep_flowing);

/// Carries out a flow from `ones` to `goal` that has no cycle: one `swap` for each crossing.
void for_each_swap(const Graph& graph, std::vector<std::int32_t> along, std::vector<bool> ones,
                   const std::vector<bool>& goal, const std::function<void(Place, Place)>& swap);

}  // namespace chessboard::transport
