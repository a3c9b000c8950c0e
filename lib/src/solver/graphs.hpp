#pragma once

// The rules that have no closed form: listed pairs of lines, and cells that swap with neighbours.

#include <cstdint>
#include <variant>

#include <chessboard/answer.hpp>

#include "solver/axis.hpp"
#include "transport/route.hpp"

namespace chessboard {

struct PairsPlan {
  /// An axis with no listed pairs keeps its closed form.
  using ForAxis = std::variant<AxisPlan, transport::Route>;
  ForAxis rows;
  ForAxis columns;
  [[nodiscard]] std::uint64_t swaps() const;
};

struct AdjacentCellsPlan {
  transport::Route route;
  [[nodiscard]] std::uint64_t swaps() const { return route.swaps().value(); }
};

std::variant<PairsPlan, Obstruction> plan_on_graphs(const Board& board, const LineTracks& tracks,
                                                    const Progress& progress);
std::variant<AdjacentCellsPlan, Obstruction> plan_on_graphs(const Board& board,
                                                            const CellTrack& track,
                                                            const Progress& progress);

void list_moves(const Board& board, const LineTracks& tracks, const PairsPlan& plan,
                Solution& solution);
void list_moves(const Board& board, const CellTrack& track, const AdjacentCellsPlan& plan,
                Solution& solution);

}  // namespace chessboard
