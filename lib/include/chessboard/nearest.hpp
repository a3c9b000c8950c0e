#pragma once

#include <chrono>
#include <functional>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard {

/// Asked on the caller's thread after each short slice of work. False ends the search.
using KeepSearching = std::function<bool()>;

/// The line swaps that leave the fewest wrong cells, and of those the fewest swaps. A search that
/// is ended early returns the best that it found, with `exact` false.
/// Throws std::invalid_argument for cell swaps, and std::length_error, with the count, if swaps of
/// neighbours or of listed pairs number more than `max_listed_moves`.
Nearest nearest(const Board& board, const Rules& rules, const KeepSearching& keep_searching);

/// The same, ended by the clock.
Nearest nearest(const Board& board, const Rules& rules = {},
                std::chrono::duration<double> time_limit = std::chrono::seconds{10});

}  // namespace chessboard
