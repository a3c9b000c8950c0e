#pragma once

// Answers by shortest paths in the graph of boards. It knows the rules and nothing else.

#include <compare>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "properties/reference/board_graph.hpp"

namespace chessboard::properties {

/// Every solvable board of a shape, with its answer. A swap undoes itself, so one search from the
/// goal finds them all.
Distances solvable_boards(Shape shape, const Rules& rules);

/// The oracle's answer. Searches are remembered, so only the first board of a kind is slow.
Count shortest_path(const Board& board, const Rules& rules);

/// How good a nearest answer is: fewer wrong cells first, then fewer swaps.
struct Score {
  std::uint64_t wrong_cells = 0;
  std::uint64_t swaps = 0;
  auto operator<=>(const Score&) const = default;
};

inline Score score_of(const Nearest& found) { return {found.wrong_cells, found.moves.size()}; }

/// The best score among all boards that a board can reach, for one shape and one set of rules.
class NearestOracle {
 public:
  NearestOracle(Shape shape, const Rules& rules);
  Score best(const Board& board);

 private:
  Shape shape_;
  std::vector<Move> swaps_;
  std::unordered_map<Vertex, Score, VertexHash> known_;
};

}  // namespace chessboard::properties
