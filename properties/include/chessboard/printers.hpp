#pragma once

// Boards, rules and answers in words. GoogleTest and RapidCheck use these in their failures.

#include <ostream>

#include <chessboard/chessboard.hpp>

namespace chessboard {

/// Its size, then a row a line. Of a very large board, the top left corner.
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, const Rules& rules);

std::ostream& operator<<(std::ostream& out, const Cell& cell);
std::ostream& operator<<(std::ostream& out, const LinePair& pair);
std::ostream& operator<<(std::ostream& out, const LineSwap& swap);
std::ostream& operator<<(std::ostream& out, const CellSwap& swap);
std::ostream& operator<<(std::ostream& out, const Move& move);

std::ostream& operator<<(std::ostream& out, const OddRectangle& rectangle);
std::ostream& operator<<(std::ostream& out, const UnbalancedLine& line);
std::ostream& operator<<(std::ostream& out, const PinnedLines& lines);
std::ostream& operator<<(std::ostream& out, const UnequalCounts& counts);
std::ostream& operator<<(std::ostream& out, const Obstruction& obstruction);

std::ostream& operator<<(std::ostream& out, const Solution& solution);
std::ostream& operator<<(std::ostream& out, const Answer& answer);
std::ostream& operator<<(std::ostream& out, const Nearest& nearest);

}  // namespace chessboard
