#pragma once

// Machine code does not say where one variable ends and the next begins. With -fsanitize=address a
// compiler leaves gaps between them, and the code keeps a *mark* for every 8 bytes: 0 if all may be
// used, 1 to 7 if only so many, and a negative number if none.

#include <cstdint>

namespace chessboard::compiled {

constexpr std::uint64_t mark_of(std::uint64_t address) { return (address >> 3U) + 0x7fff'8000; }

/// As a function returns, clang has it write this into the gap before its first variable.
inline constexpr std::uint64_t retired_frame = 0x45e0'360e;

inline constexpr std::uint8_t gap_mark = 0xf9;
inline constexpr std::uint8_t out_of_scope_mark = 0xf8;

}  // namespace chessboard::compiled
