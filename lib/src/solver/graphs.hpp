#pragma once

// The rules that have no closed form: listed pairs of lines, and cells that swap with neighbours.

#include <cstdint>
#include <variant>

#include <chessboard/answer.hpp>
#include <chessboard/rules.hpp>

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

std::variant<PairsPlan, Obstruction> plan_listed_pairs(const Board& board, const Rules& rules,
                                                       const Progress& progress);
std::variant<AdjacentCellsPlan, Obstruction> plan_adjacent_cells(const Board& board,
                                                                 const Rules& rules,
                                                                 const Progress& progress);

void list_moves(const Board& board, const Rules& rules, const PairsPlan& plan, Solution& solution);
void list_moves(const Board& board, const Rules& rules, const AdjacentCellsPlan& plan,
                Solution& solution);

}  // namespace chessboard
