#pragma once

// A fuzzer's input, taken apart: a first row and column that give a board of two inverse patterns,
// and edits to it. A small change to a recipe is a small change to its puzzle. Stored inputs rely
// on every meaning here, so it takes nothing from the generators.
//
// Random bits are almost never solvable. So unless the flags say otherwise, each axis is first
// mended to what the rules can solve, by changing as few of its last lines as will do.

#include <cstdint>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

struct Recipe {
  /// A pin, a swap, or flipped cells. A line below 0 counts from the end, so that -1 is the last
  /// line at any size.
  struct Edit {
    std::uint8_t kind = 0;
    std::int16_t row = 0;
    std::int16_t column = 0;
    std::int16_t other_row = 0;
    std::int16_t other_column = 0;

    [[nodiscard]] bool flips_cells() const { return kind % 16 >= 14; }
  };
  static constexpr std::uint8_t row_pin = 3, column_pin = 4, flip = 15;

  Family family = Family::classic;
  /// Bits 0-2, where pairs are listed: the columns have no list, the rows have none (if the columns
  /// have one), and each list starts with all neighbours. Bit 7: flips are left out.
  std::uint8_t options = 0;
  /// Bits 0-1: both axes, rows, both axes, columns. Bit 2: only neighbours swap. Bits 3 and 4: the
  /// columns, and the rows, aim for 1010... Bits 5-7: at 1 the columns are not mended, at 2 the
  /// rows, at 3 neither.
  std::uint8_t flags = 0;
  Shape shape{};
  /// A bit a cell. Missing bytes alternate.
  std::vector<std::uint8_t> first_row{};
  std::vector<std::uint8_t> first_column{};
  std::vector<Edit> edits{};

  // What the families' decoders are made of.

  [[nodiscard]] Rules axes_and_pins() const;
  [[nodiscard]] bool neighbours_only() const { return (flags & 4U) != 0; }
  /// An edit that swaps lines lists them, and one that would swap cells lists their lines.
  [[nodiscard]] Rules with_pairs(Rules rules) const;
  [[nodiscard]] Puzzle puzzle(const Rules& rules, bool nearest = false) const;
  /// The target is the board before its edits, or with the flag for neighbours that upside down.
  [[nodiscard]] Puzzle cell_puzzle(Rules rules, bool with_target) const;
};

}  // namespace chessboard::properties
