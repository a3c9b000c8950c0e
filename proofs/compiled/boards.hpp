#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/machine.hpp"

namespace chessboard::compiled {

/// A set of boards of one shape: each cell is a Bit.
struct Grid {
  std::size_t rows;
  std::size_t columns;
  std::vector<Bit> cells = std::vector<Bit>(rows * columns);

  Bit& at(std::size_t row, std::size_t column) { return cells[(row * columns) + column]; }
  [[nodiscard]] const Bit& at(std::size_t row, std::size_t column) const {
    return cells[(row * columns) + column];
  }
  /// The colour that a cell has on a board with two patterns.
  [[nodiscard]] Bit foretold(std::size_t row, std::size_t column) const {
    return at(0, 0) ^ at(0, column) ^ at(row, 0);
  }
};

/// A variable for each cell of the first row and the first column. Every other cell is as those
/// foretell, so this is every board with two patterns.
Grid two_pattern_boards(std::size_t rows, std::size_t columns);

/// Every board, once each: as above, and a variable for each other cell that says whether it
/// differs from what is foretold. A plain variable for each cell would make the diagrams explode.
Grid all_boards(std::size_t rows, std::size_t columns);

/// The answer to the classic puzzle, in 64 bits. `prove_library` shows it equal to Coq's circuit.
Word classic_answer(const Grid& board);

/// The inputs in `assumed` on which a run did not return `expected`.
Bit failures(const Outcome& outcome, const Word& expected, const Bit& assumed = true);

/// A word's value on the input that `Bit::example` gave. Opaque bits count as 0.
std::int64_t value_on(const Bit& example, const Word& word);

/// How the run ended on that input, in words that follow "it".
std::string ending_on(const Bit& example, const Outcome& outcome);

void append_words(std::vector<Word>& words, const std::vector<Bit>& bits, unsigned width);

}  // namespace chessboard::compiled
