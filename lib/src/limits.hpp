#pragma once

// The two limits that the solver and the nearest search share.

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#include <chessboard/rules.hpp>
#include <chessboard/solve.hpp>

namespace chessboard {

inline void require_graph_fits(std::size_t places, const char* noun, const char* rule) {
  if (places > max_graph_places) {
    throw std::invalid_argument("the board has " + std::to_string(places) + " " + noun +
                                ", too many for " + rule + " (the limit is " +
                                std::to_string(max_graph_places) + ")");
  }
}

inline void require_listable(std::uint64_t swaps) {
  if (swaps > max_listed_moves) {
    throw TooManyMoves(swaps);
  }
}

}  // namespace chessboard
