#pragma once

// Answers by shortest paths in the graph of boards. It knows the rules and nothing else.

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "properties/reference/board_graph.hpp"
#include "properties/reference/nearness.hpp"

namespace chessboard::properties {

/// Every solvable board of a shape, with its answer. A swap undoes itself, so one search from the
/// goal finds them all.
Distances solvable_boards(Shape shape, const Rules& rules);

/// The oracle's answer. Searches are remembered, so only the first board of a kind is slow.
Count shortest_path(const Board& board, const Rules& rules);

/// The nearest among all boards that a board can reach, for one shape and one set of rules.
class NearestOracle {
 public:
  NearestOracle(Shape shape, const Rules& rules);
  Nearness best(const Board& board);

 private:
  Shape shape_;
  std::vector<Move> swaps_;
  std::unordered_map<Vertex, Nearness, VertexHash> known_;
};

/// The same for one board.
Nearness nearest_reachable(const Board& board, const Rules& rules);

}  // namespace chessboard::properties
