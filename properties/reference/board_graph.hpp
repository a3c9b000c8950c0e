#pragma once

// Boards are vertices and allowed swaps are edges. The graph is never stored: Boost.Graph asks for
// the edges of one board at a time. It has its own cells and swaps, and knows no invariant.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

inline constexpr std::size_t max_graph_side = 12;

/// A board of at most 12 x 12: one number a row, one bit a cell.
using Vertex = std::array<std::uint16_t, max_graph_side>;

struct VertexHash {
  std::size_t operator()(const Vertex& vertex) const {
    const auto [a, b, c] = std::bit_cast<std::array<std::uint64_t, 3>>(vertex);
    return a + (b * 0x9E37'79B9'7F4A'7C15) + (c * 0xBF58'476D'1CE4'E5B9);
  }
};

using Distances = std::unordered_map<Vertex, std::uint64_t, VertexHash>;

Vertex vertex_of(const Board& board);
Board board_at(const Vertex& vertex, Shape shape);

/// Every board that the swaps reach from the sources, and its distance from the nearest of them.
Distances search(const std::vector<Vertex>& sources, const std::vector<Move>& swaps);

}  // namespace chessboard::properties
