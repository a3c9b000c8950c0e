#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <chessboard/board.hpp>

#include "properties/core/puzzle.hpp"
#include "properties/generators/choices.hpp"

namespace chessboard::cli {

inline constexpr std::size_t default_test_count = 100;
/// The longest side in the classic puzzle, and so in a test set and an audit.
inline constexpr std::size_t max_test_side = 30;

/// Distinct square boards with sides from 2 to 30, smallest first. They depend on the arguments
/// alone, and a larger count only adds boards.
std::vector<Board> test_set(std::size_t count, std::uint64_t seed);

/// Some classes treat rows and columns differently, and so do some faults.
inline Board either_way_round(properties::Choices& choices, const Board& board) {
  return choices.coin() ? properties::transposed(board) : board;
}

/// A square board as a judge gives it to a whole program: the side, and then the rows.
std::string judge_input(const Board& board);

}  // namespace chessboard::cli
