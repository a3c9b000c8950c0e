// The search of board_graph.cpp for any moves, which need not undo each other. That one packs its
// boards, since the sweep asks it about billions.

#include <chessboard/oracle.hpp>

#include <map>
#include <stdexcept>
#include <string>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/pending/queue.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace chessboard::oracle {
namespace {

struct Node;
using Arc = std::pair<Node*, Node*>;

struct Node {
  const Cells* cells = nullptr;
  int distance = 0;
  boost::default_color_type colour = boost::white_color;
  std::vector<Arc> arcs{};
};

/// Boost's IncidenceGraph concept. A node gets its arcs when the search comes to it.
struct GrowingGraph {
  using vertex_descriptor = Node*;
  using edge_descriptor = Arc;
  using out_edge_iterator = std::vector<Arc>::iterator;
  using degree_size_type = std::size_t;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;
};

auto out_edges(Node* node, const GrowingGraph& /*graph*/) {
  return std::pair(node->arcs.begin(), node->arcs.end());
}
[[maybe_unused]] std::size_t out_degree(const Node* node, const GrowingGraph& /*graph*/) {
  return node->arcs.size();
}
[[maybe_unused]] Node* source(const Arc& arc, const GrowingGraph& /*graph*/) { return arc.first; }
Node* target(const Arc& arc, const GrowingGraph& /*graph*/) { return arc.second; }

struct Explore : boost::default_bfs_visitor {
  std::function<void(Node&)> grow;

  void examine_vertex(Node* node, const GrowingGraph& /*graph*/) const { grow(*node); }
  static void tree_edge(const Arc& arc, const GrowingGraph& /*graph*/) {
    arc.second->distance = arc.first->distance + 1;
  }
};

}  // namespace

int fewest_moves(const Cells& start, const std::function<std::vector<Cells>(const Cells&)>& moves,
                 const std::function<bool(const Cells&)>& is_goal, std::size_t most_boards) {
  std::map<Cells, Node> nodes;
  const auto node_of = [&](Cells cells) {
    auto& [key, node] = *nodes.try_emplace(std::move(cells)).first;
    node.cells = &key;
    return &node;
  };
  int fewest = -1;
  Explore visitor;
  // Once a goal is found no node gets arcs, so the search ends.
  visitor.grow = [&](Node& node) {
    fewest = fewest < 0 && is_goal(*node.cells) ? node.distance : fewest;
    if (fewest >= 0) {
      return;
    }
    if (nodes.size() > most_boards) {
      throw std::length_error("the oracle has met more than " + std::to_string(most_boards) +
                              " boards");
    }
    for (Cells& next : moves(*node.cells)) {
      node.arcs.emplace_back(&node, node_of(std::move(next)));
    }
  };
  boost::queue<Node*> queue;
  const auto colour_of = [](Node* node) -> auto& { return node->colour; };
  boost::breadth_first_visit(GrowingGraph{}, node_of(start), queue, visitor,
                             boost::make_function_property_map<Node*>(colour_of));
  return fewest;
}

}  // namespace chessboard::oracle
