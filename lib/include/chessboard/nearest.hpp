#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/rules.hpp>

namespace chessboard {

/// Asked on the caller's thread after each short slice of work. False ends the search.
using KeepSearching = std::function<bool()>;

/// The line swaps that leave the fewest wrong cells, and of those the fewest swaps. A search that
/// is ended early returns the best that it found, with `exact` false.
/// Throws std::invalid_argument for cell swaps, and TooManyMoves above `max_listed_moves`.
Nearest nearest(const Board& board, const Rules& rules, const KeepSearching& keep_searching);

/// The same, ended by the clock.
Nearest nearest(const Board& board, const Rules& rules = {},
                std::chrono::duration<double> time_limit = std::chrono::seconds{10});

/// A Nearest with the number of its moves in their place.
struct NearestCount {
  std::uint64_t swaps = 0;
  std::uint64_t wrong_cells = 0;
  std::uint64_t wrong_cells_at_least = 0;
  bool exact = false;
  bool operator==(const NearestCount&) const = default;
};

/// The same search. It builds no list, so the swaps may be any number.
NearestCount count_nearest(const Board& board, const Rules& rules,
                           const KeepSearching& keep_searching);

}  // namespace chessboard
