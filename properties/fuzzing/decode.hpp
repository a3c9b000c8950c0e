#pragma once

// Any bytes are a puzzle, and a small change to them is a small change to it. Stored inputs rely on
// this layout, so it takes nothing from the generators or the catalogue.
//
//   byte 0        bits 0-6: the family    bit 7: flips are left out, so the verdict is kept
//   byte 1        bits 0-1: both axes, rows, both axes, columns    bit 2: only neighbours swap
//                 bit 3, bit 4: the columns, the rows aim for 1010... and not 0101...
//                 bits 5-7: at 1 the columns stay as they are written, at 2 the rows, at 3 both
//   bytes 2, 3    the number of columns, and of rows. One outside the range stands for a small side
//   bytes 4-12    the first row, a bit a cell
//   bytes 13-21   the first column, likewise. The two give a board of two inverse patterns
//   then          edits of 5 bytes each: a pin, a swap, or flipped cells
//
// Where pairs are listed, bits 0-6 of byte 0, divided by the number of families, give three more
// bits: the columns have no list, the rows have none (if the columns have one), and each list
// starts with all neighbours. An edit that swaps lines lists them too, and one that would swap
// cells lists their rows and their columns.
//
// Random bits are almost never solvable. So unless byte 1 says otherwise, each axis is first mended
// to what the rules can solve, by changing as few of its last lines as will do.

#include <cstddef>
#include <cstdint>
#include <span>

#include "properties/generators/puzzles.hpp"

namespace chessboard::properties {

using Bytes = std::span<const std::uint8_t>;

/// A little more than a word, unless the range starts above that.
inline constexpr std::size_t max_decoded_side = 72;

/// The domain must not be empty.
Family decode_family(Bytes bytes, const Domain& domain);
Puzzle decode_puzzle(Bytes bytes, const Domain& domain);

/// Sets the bits that leave out the flips and have both axes mended.
void make_solvable(std::span<std::uint8_t> bytes);
/// These change the input that fills the first `size` bytes of `room`, and return its new size.
std::size_t with_new_rules(Choices& choices, std::span<std::uint8_t> room, std::size_t size);
std::size_t with_new_side(Choices& choices, std::span<std::uint8_t> room, std::size_t size);
std::size_t with_new_axis(Choices& choices, std::span<std::uint8_t> room, std::size_t size);
std::size_t with_new_edit(Choices& choices, std::span<std::uint8_t> room, std::size_t size);

}  // namespace chessboard::properties
