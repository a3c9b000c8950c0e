#include "properties/reference/lines.hpp"

#include <algorithm>

namespace chessboard::properties {

Line line_of(const Board& board, Axis axis, std::size_t index) {
  Line line(axis == Axis::rows ? board.columns() : board.rows(), '0');
  std::size_t place = 0;
  for (char& cell : line) {
    const bool one = axis == Axis::rows ? board.at(index, place) : board.at(place, index);
    cell = one ? '1' : '0';
    ++place;
  }
  return line;
}

Line first_cells(const Board& board, Axis axis) {
  return line_of(board, axis == Axis::rows ? Axis::columns : Axis::rows, 0);
}

Line row_by_row(const Board& board) {
  Line cells;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    cells += line_of(board, Axis::rows, row);
  }
  return cells;
}

Line alternating(char start, std::size_t length) {
  Line line(length, start);
  for (std::size_t place = 1; place < length; place += 2) {
    line[place] = start == '0' ? '1' : '0';
  }
  return line;
}

Line inverse(Line line) {
  std::ranges::transform(line, line.begin(), [](char cell) { return cell == '0' ? '1' : '0'; });
  return line;
}

std::size_t ones_in(const Line& line) {
  return static_cast<std::size_t>(std::ranges::count(line, '1'));
}

std::size_t ones_in(const Line& line, const std::vector<std::size_t>& places) {
  return static_cast<std::size_t>(
      std::ranges::count(places, '1', [&](std::size_t place) { return line[place]; }));
}

std::size_t differences(const Line& a, const Line& b) {
  std::size_t count = 0;
  for (std::size_t place = 0; place < a.size(); ++place) {
    count += a[place] != b[place] ? 1U : 0U;
  }
  return count;
}

bool is_balanced(const Line& line) {
  const std::size_t ones = ones_in(line);
  const std::size_t zeros = line.size() - ones;
  return ones <= zeros + 1 && zeros <= ones + 1;
}

bool is_balanced(const Board& board) {
  return is_balanced(first_cells(board, Axis::rows)) &&
         is_balanced(first_cells(board, Axis::columns));
}

bool has_two_patterns(const Board& board, Axis axis) {
  const Line first = line_of(board, axis, 0);
  for (std::size_t index = 1; index < board.lines(axis); ++index) {
    std::size_t equal = 0;
    for (std::size_t place = 0; place < first.size(); ++place) {
      const bool one = axis == Axis::rows ? board.at(index, place) : board.at(place, index);
      equal += one == (first[place] == '1') ? 1U : 0U;
    }
    if (equal != 0 && equal != first.size()) {
      return false;
    }
  }
  return true;
}

Board product(const Line& kinds, const Line& row) {
  return board_of({kinds.size(), row.size()},
                  [&](std::size_t r, std::size_t c) { return kinds[r] != row[c]; });
}

Board chessboard_of(Shape shape, bool corner) {
  return board_of(shape, [&](std::size_t row, std::size_t column) {
    return ((row + column) % 2 == 0) == corner;
  });
}

std::uint64_t ones_in(const Board& board) {
  return differences(board, Board(board.rows(), board.columns()));
}

std::uint64_t differences(const Board& a, const Board& b) {
  std::uint64_t count = 0;
  for (std::size_t row = 0; row < a.rows(); ++row) {
    for (std::size_t column = 0; column < a.columns(); ++column) {
      count += a.at(row, column) != b.at(row, column) ? 1U : 0U;
    }
  }
  return count;
}

}  // namespace chessboard::properties
