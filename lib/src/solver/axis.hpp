#pragma once

// On a board of two patterns the first cell of a line tells which pattern it has, so ordering the
// lines of one axis is a problem about one string of bits. These are its closed forms. On a
// graph they answer for its looser formula, and graphs.hpp goes on from there.

#include <cstdint>
#include <variant>
#include <vector>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>

#include "solver/tracks.hpp"

namespace chessboard {

/// The alternating string to aim for, by its first bit, and what it costs.
struct AxisPlan {
  bool start = false;
  std::uint64_t swaps = 0;
};

std::variant<AxisPlan, Obstruction> plan_axis(const Board& board, const AxisTrack& track);

/// Appends the `plan.swaps` moves that carry the plan out.
void list_axis_moves(const Board& board, const AxisTrack& track, const AxisPlan& plan,
                     std::vector<Move>& moves);

}  // namespace chessboard
