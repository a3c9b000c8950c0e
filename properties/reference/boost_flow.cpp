#include "properties/reference/boost_flow.hpp"

#include <algorithm>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/successive_shortest_path_nonnegative_weights.hpp>
// It needs the header above.
#include <boost/graph/find_flow_cost.hpp>

namespace chessboard::properties {
namespace {

using Link =
    boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor;
// Boost goes on adding to the distance of a place that it cannot reach, which would overflow an
// integer. A double is exact up to 2^53.
using FlowNetwork = boost::adjacency_list<
    boost::vecS, boost::vecS, boost::directedS, boost::no_property,
    boost::property<
        boost::edge_capacity_t, std::int64_t,
        boost::property<boost::edge_residual_capacity_t, std::int64_t,
                        boost::property<boost::edge_reverse_t, Link,
                                        boost::property<boost::edge_weight_t, double>>>>>;

Link add_link(FlowNetwork& graph, const Network::Road& road, std::int64_t capacity) {
  const Link there = add_edge(road.from, road.to, graph).first;
  const Link back = add_edge(road.to, road.from, graph).first;
  put(boost::edge_capacity, graph, there, capacity);
  put(boost::edge_weight, graph, there, static_cast<double>(road.cost));
  put(boost::edge_weight, graph, back, static_cast<double>(-road.cost));
  put(boost::edge_reverse, graph, there, back);
  put(boost::edge_reverse, graph, back, there);
  return there;
}

}  // namespace

Carried boost_flow(const Network& network) {
  const std::size_t source = network.places;
  const std::size_t sink = source + 1;
  FlowNetwork graph(sink + 1);
  std::vector<Link> roads;
  std::vector<Link> gaps;
  roads.reserve(network.roads.size());
  gaps.reserve(network.gaps.size());
  for (const Network::Road& road : network.roads) {
    roads.push_back(add_link(graph, road, std::ssize(network.gaps)));
  }
  for (const std::size_t gap : network.gaps) {
    gaps.push_back(add_link(graph, {gap, sink, 0}, 1));
  }
  for (const auto [place, cost] : network.offers) {
    add_link(graph, {source, place, cost}, 1);
  }
  boost::successive_shortest_path_nonnegative_weights(graph, source, sink);

  const auto is_used = [&](Link link) {
    return get(boost::edge_residual_capacity, graph, link) < get(boost::edge_capacity, graph, link);
  };
  Carried carried{.ones = static_cast<std::size_t>(std::ranges::count_if(gaps, is_used)),
                  .cost = static_cast<std::int64_t>(boost::find_flow_cost(graph))};
  for (std::size_t index = 0; index < roads.size(); ++index) {
    if (is_used(roads[index])) {
      carried.roads_used.push_back(network.roads[index]);
    }
  }
  return carried;
}

}  // namespace chessboard::properties
