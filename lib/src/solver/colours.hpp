#pragma once

#include <algorithm>
#include <cstddef>

#include <chessboard/board.hpp>

#include "bits.hpp"
#include "solver/kernel.hpp"

namespace chessboard {

/// The first cell of each line of an axis: the first column for rows, the first row for columns.
class Colours {
 public:
  Colours(const Board& board, Axis axis) : board_(&board), axis_(axis) {}

  [[nodiscard]] std::size_t size() const { return board_->lines(axis_); }
  bool operator[](std::size_t line) const {
    return axis_ == Axis::rows ? cell_of(*board_, line, 0) : cell_of(*board_, 0, line);
  }
  [[nodiscard]] kernel::Tally<Word> tally() const {
    kernel::Tally<Word> ones;
    for (std::size_t index = 0; index < words_for(size()); ++index) {
      ones = kernel::tally(word(index), ones);
    }
    return ones;
  }

 private:
  [[nodiscard]] Word word(std::size_t index) const {
    if (axis_ == Axis::columns) {
      return row_of(*board_, 0)[index];
    }
    Word bits = 0;
    const std::size_t end = std::min(size(), (index + 1) * word_bits);
    for (std::size_t line = index * word_bits; line < end; ++line) {
      bits |= static_cast<Word>((*this)[line]) << (line % word_bits);
    }
    return bits;
  }

  const Board* board_;
  Axis axis_;
};

/// The colour at place `line` of the alternating string that begins with `start`.
inline bool wanted(bool start, std::size_t line) { return start != (line % 2 == 1); }

}  // namespace chessboard
