#include "properties/reference/board_graph.hpp"

#include <cassert>
#include <utility>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/pending/queue.hpp>

namespace chessboard::properties {
namespace {

bool cell(const Vertex& vertex, std::size_t row, std::size_t column) {
  return ((static_cast<unsigned>(vertex[row]) >> column) & 1U) != 0;
}

void flip(Vertex& vertex, std::size_t row, std::size_t column) {
  vertex[row] = static_cast<std::uint16_t>(vertex[row] ^ (1U << column));
}

void exchange(Vertex& vertex, Cell a, Cell b) {
  if (cell(vertex, a.row, a.column) != cell(vertex, b.row, b.column)) {
    flip(vertex, a.row, a.column);
    flip(vertex, b.row, b.column);
  }
}

Vertex after(Vertex vertex, const Move& move) {
  if (const auto* swap = std::get_if<CellSwap>(&move)) {
    exchange(vertex, swap->a, swap->b);
    return vertex;
  }
  const auto [axis, a, b] = std::get<LineSwap>(move);
  if (axis == Axis::rows) {
    std::swap(vertex[a], vertex[b]);
  } else {
    for (std::size_t row = 0; row < vertex.size(); ++row) {
      exchange(vertex, {row, a}, {row, b});
    }
  }
  return vertex;
}

using Edge = std::pair<Vertex, Vertex>;

struct EdgeFrom {
  Vertex from{};
  Edge operator()(const Move& move) const { return {from, after(from, move)}; }
};

/// Boost's IncidenceGraph concept, which is all that breadth_first_visit needs.
struct Graph {
  using vertex_descriptor = Vertex;
  using edge_descriptor = Edge;
  using out_edge_iterator = boost::transform_iterator<EdgeFrom, std::vector<Move>::const_iterator>;
  using degree_size_type = std::size_t;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;

  const std::vector<Move>* swaps = nullptr;
};

auto out_edges(const Vertex& vertex, const Graph& graph) {
  return std::pair{Graph::out_edge_iterator(graph.swaps->begin(), EdgeFrom{vertex}),
                   Graph::out_edge_iterator(graph.swaps->end(), EdgeFrom{vertex})};
}
[[maybe_unused]] std::size_t out_degree(const Vertex& /*vertex*/, const Graph& graph) {
  return graph.swaps->size();
}
[[maybe_unused]] Vertex source(const Edge& edge, const Graph& /*graph*/) { return edge.first; }
Vertex target(const Edge& edge, const Graph& /*graph*/) { return edge.second; }

/// A board is white until it has a distance. So one that is never reached has none, rather than 0.
struct Colours {
  using key_type = Vertex;
  using value_type = boost::default_color_type;
  using reference = value_type;
  using category = boost::read_write_property_map_tag;

  const Distances* distances = nullptr;
};

Colours::value_type get(const Colours& colours, const Vertex& vertex) {
  return colours.distances->contains(vertex) ? boost::black_color : boost::white_color;
}
void put(const Colours& /*colours*/, const Vertex& /*vertex*/, Colours::value_type /*colour*/) {}

struct RecordDistances : boost::default_bfs_visitor {
  Distances* distances = nullptr;  // A pointer, because Boost copies visitors.

  void tree_edge(const Edge& edge, const Graph& /*graph*/) const {
    distances->emplace(edge.second, distances->at(edge.first) + 1);
  }
};

}  // namespace

Vertex vertex_of(const Board& board) {
  assert(board.rows() <= max_graph_side && board.columns() <= max_graph_side);
  Vertex vertex{};
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t column = 0; column < board.columns(); ++column) {
      if (board.at(row, column)) {
        flip(vertex, row, column);
      }
    }
  }
  return vertex;
}

Board board_at(const Vertex& vertex, Shape shape) {
  return board_of(shape,
                  [&](std::size_t row, std::size_t column) { return cell(vertex, row, column); });
}

Distances search(const std::vector<Vertex>& sources, const std::vector<Move>& swaps) {
  Distances distances;
  for (const Vertex& vertex : sources) {
    distances.emplace(vertex, 0);
  }
  boost::queue<Vertex> queue;
  RecordDistances visitor;
  visitor.distances = &distances;
  boost::breadth_first_visit(Graph{&swaps}, sources.begin(), sources.end(), queue, visitor,
                             Colours{&distances});
  return distances;
}

}  // namespace chessboard::properties
