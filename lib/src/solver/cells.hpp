#pragma once

#include <cstdint>
#include <variant>

#include <chessboard/answer.hpp>

#include "solver/tracks.hpp"

namespace chessboard {

struct CellPlan {
  /// Without a target: the top left cell of the chessboard to aim for.
  bool corner = false;
  std::uint64_t misplaced_ones = 0;
  [[nodiscard]] std::uint64_t swaps() const { return misplaced_ones; }
};

std::variant<CellPlan, Obstruction> plan_cell_swaps(const Board& board, const CellTrack& track);

void list_moves(const Board& board, const CellTrack& track, const CellPlan& plan,
                Solution& solution);

}  // namespace chessboard
