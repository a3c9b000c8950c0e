#pragma once

// Rows and columns as strings of '0' and '1': slow, and plain enough to check packed words by.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "properties/core/puzzle.hpp"

namespace chessboard::properties {

using Line = std::string;

Line line_of(const Board& board, Axis axis, std::size_t index);
/// The first cell of each line of the axis: the first column for rows, the first row for columns.
Line first_cells(const Board& board, Axis axis);

Line row_by_row(const Board& board);

Line alternating(char start, std::size_t length);
Line inverse(Line line);
std::size_t ones_in(const Line& line);
std::size_t ones_in(const Line& line, const std::vector<std::size_t>& places);
std::size_t differences(const Line& a, const Line& b);
bool is_balanced(const Line& line);
/// Whether the first row and the first column are.
bool is_balanced(const Board& board);

/// Whether every line of the axis is the first one or its inverse.
bool has_two_patterns(const Board& board, Axis axis);

/// The most that an axis of this length can cost in the classic puzzle.
constexpr std::size_t axis_diameter(std::size_t length) {
  return length % 2 == 0 ? length / 4 : length / 2;
}

/// A board of two inverse patterns: `row` where `kinds` is 0, and its inverse elsewhere.
Board product(const Line& kinds, const Line& row);
Board chessboard_of(Shape shape, bool corner);
std::uint64_t ones_in(const Board& board);
std::uint64_t differences(const Board& a, const Board& b);

}  // namespace chessboard::properties
