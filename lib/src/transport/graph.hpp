#pragma once

// Any constraint on swaps is a graph: its vertices are places, and an edge joins two that may swap.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace chessboard::transport {

/// There are at most a few times `max_graph_places`.
using Place = std::uint32_t;

struct Edge {
  Place a = 0;
  Place b = 0;
  /// What it costs to cross. An edge that is a swap costs 1.
  std::int32_t length = 1;
};

/// An edge, seen from one end. Edge e has the arcs 2e (from a to b) and 2e + 1 (back).
struct Arc {
  Place to = 0;
  std::int32_t length = 1;
  std::size_t id = 0;
};

class Graph {
 public:
  Graph(std::size_t places, std::vector<Edge> edges);
  /// The cells of a board, counted row by row, with an edge for each side that two of them share.
  static Graph grid(std::size_t rows, std::size_t columns);

  /// 0 unless it was made as a grid.
  [[nodiscard]] Place grid_width() const { return grid_width_; }
  [[nodiscard]] Place places() const { return static_cast<Place>(first_arc_.size() - 1); }
  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
  [[nodiscard]] std::span<const Arc> arcs_from(Place place) const {
    return std::span(arcs_).subspan(first_arc_[place], first_arc_[place + 1] - first_arc_[place]);
  }
  /// The connected parts, each in breadth-first order. No swap takes anything from one to another.
  [[nodiscard]] std::size_t parts() const { return first_of_part_.size() - 1; }
  [[nodiscard]] std::span<const Place> part(std::size_t index) const {
    return std::span(by_part_).subspan(first_of_part_[index],
                                       first_of_part_[index + 1] - first_of_part_[index]);
  }

 private:
  void find_parts();

  std::vector<Edge> edges_;
  std::vector<std::size_t> first_arc_;
  std::vector<Arc> arcs_;
  std::vector<Place> by_part_;
  std::vector<std::size_t> first_of_part_;
  Place grid_width_ = 0;
};

}  // namespace chessboard::transport
