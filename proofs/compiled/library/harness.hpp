#pragma once

#include <cstddef>
#include <cstdint>

namespace chessboard::compiled {

enum class Function : std::uint8_t { moves_to_chessboard, min_swaps, count_swaps };

/// The harness is given numbers of 32 bits. The first are the Function, the Moves and "adjacent".
/// Then come the cells, and then a target's cells or whether each line is pinned.
inline constexpr std::size_t numbers_before_cells = 3;
/// Its answer if the library throws std::invalid_argument.
inline constexpr std::int64_t refused = -2;
/// If this is in the environment, it is the one target that Highway may choose.
inline constexpr const char* target_variable = "CHESSBOARD_HIGHWAY_TARGET";

}  // namespace chessboard::compiled
