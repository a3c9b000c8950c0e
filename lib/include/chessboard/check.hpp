#pragma once

#include <optional>
#include <string>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard {

/// The first thing that is wrong with a claim, in words; nothing if the claim holds.
using Flaw = std::optional<std::string>;

/// A solution holds if its moves are allowed, reach the goal, and no shorter list can. Under
/// listed pairs and for adjacent cells, its potentials must show that. An obstruction holds if it
/// is on the board. The claim may be anything; the solver is not asked.
Flaw find_flaw(const Board& board, const Rules& rules, const Answer& claim);

/// Holds if the moves are allowed and leave the claimed count, and the claim does not contradict
/// itself. That no moves leave fewer is not checked: that would take the search again.
Flaw find_flaw(const Board& board, const Rules& rules, const Nearest& claim);

}  // namespace chessboard
