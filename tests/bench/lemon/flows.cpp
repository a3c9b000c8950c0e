#include "flows.hpp"

#include <algorithm>
#include <limits>

#include <lemon/cost_scaling.h>
#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

namespace chessboard::by_lemon {
namespace {

using Digraph = lemon::SmartDigraph;

template <class Algorithm>
std::uint64_t cheapest(const Edges& edges, const Supplies& supplies) {
  Digraph graph;
  for (std::size_t place = 0; place < supplies[0].size(); ++place) {
    graph.addNode();
  }
  for (const auto& [a, b] : edges) {
    graph.addArc(Digraph::nodeFromId(a), Digraph::nodeFromId(b));
    graph.addArc(Digraph::nodeFromId(b), Digraph::nodeFromId(a));
  }
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (const std::vector<int>& ones : supplies) {
    Digraph::NodeMap<int> supply(graph);
    for (std::size_t place = 0; place < ones.size(); ++place) {
      supply[Digraph::nodeFromId(static_cast<int>(place))] = ones[place];
    }
    // Every arc costs 1 unless it is told otherwise.
    Algorithm algorithm(graph);
    algorithm.supplyMap(supply).run();
    least = std::min(least, algorithm.template totalCost<std::uint64_t>());
  }
  return least;
}

}  // namespace

std::uint64_t network_simplex(const Edges& edges, const Supplies& supplies) {
  return cheapest<lemon::NetworkSimplex<Digraph>>(edges, supplies);
}

std::uint64_t cost_scaling(const Edges& edges, const Supplies& supplies) {
  return cheapest<lemon::CostScaling<Digraph>>(edges, supplies);
}

}  // namespace chessboard::by_lemon
