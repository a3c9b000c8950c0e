#pragma once

#include <cstdint>
#include <variant>

#include <chessboard/answer.hpp>

#include "solver/axis.hpp"

namespace chessboard {

struct LinePlan {
  AxisPlan rows;
  AxisPlan columns;
  [[nodiscard]] std::uint64_t swaps() const { return rows.swaps + columns.swaps; }
};

std::variant<LinePlan, Obstruction> plan_line_swaps(const Board& board, const LineTracks& tracks);

void list_moves(const Board& board, const LineTracks& tracks, const LinePlan& plan,
                Solution& solution);

}  // namespace chessboard
