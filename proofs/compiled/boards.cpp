#include "boards.hpp"

#include <array>

namespace chessboard::compiled {
namespace {

constexpr unsigned answer_bits = 64;

/// The fewest swaps that make a line alternate, or -1.
Word axis_answer(std::span<const Bit> line) {
  std::array ones{Word(answer_bits, 0), Word(answer_bits, 0)};  // At even places, and at odd.
  for (std::size_t place = 0; place < line.size(); ++place) {
    ones[place % 2] = ones[place % 2] + Word(line[place]).resized(answer_bits);
  }
  Word fewest = llvm::APInt::getAllOnes(answer_bits);
  for (const std::size_t misplaced : {0U, 1U}) {
    const Bit fits = equal(ones[0] + ones[1], Word(answer_bits, (line.size() + misplaced) / 2));
    fewest = select(fits & less(ones[misplaced], fewest, false), ones[misplaced], fewest);
  }
  return fewest;
}

}  // namespace

Grid two_pattern_boards(std::size_t rows, std::size_t columns) {
  Grid board{rows, columns};
  for (std::size_t column = 0; column < columns; ++column) {
    board.at(0, column) = Bit::input();
  }
  for (std::size_t row = 1; row < rows; ++row) {
    board.at(row, 0) = Bit::input();
    for (std::size_t column = 1; column < columns; ++column) {
      board.at(row, column) = board.foretold(row, column);
    }
  }
  return board;
}

Grid all_boards(std::size_t rows, std::size_t columns) {
  Grid board = two_pattern_boards(rows, columns);
  for (std::size_t row = 1; row < rows; ++row) {
    for (std::size_t column = 1; column < columns; ++column) {
      board.at(row, column) = board.at(row, column) ^ Bit::input();
    }
  }
  return board;
}

Word classic_answer(const Grid& board) {
  Bit two_patterns = true;
  std::vector<Bit> first_column;
  for (std::size_t row = 0; row < board.rows; ++row) {
    first_column.push_back(board.at(row, 0));
    for (std::size_t column = 0; column < board.columns; ++column) {
      two_patterns = two_patterns - (board.at(row, column) ^ board.foretold(row, column));
    }
  }
  const Word down = axis_answer(first_column);
  const Word across = axis_answer(std::span(board.cells).first(board.columns));
  return select(two_patterns - down.sign() - across.sign(), down + across,
                llvm::APInt::getAllOnes(answer_bits));
}

Bit failures(const Outcome& outcome, const Word& expected, const Bit& assumed) {
  return assumed - (outcome.returned & equal(outcome.result, expected).settled());
}

std::int64_t value_on(const Bit& example, const Word& word) {
  const auto bit_at = [&](unsigned index) { return Bit(word[index].within(example).always()); };
  return Word::of(word.width(), bit_at).constant()->getSExtValue();
}

std::string ending_on(const Bit& example, const Outcome& outcome) {
  for (const auto& [fault, inputs] : outcome.faults) {
    if (!(inputs & example).never()) {
      return fault;
    }
  }
  return (outcome.threw & example).never()
             ? "answers " + std::to_string(value_on(example, outcome.result))
             : "throws an exception";
}

void append_words(std::vector<Word>& words, const std::vector<Bit>& bits) {
  for (const Bit& bit : bits) {
    words.push_back(Word(bit).resized(32));
  }
}

}  // namespace chessboard::compiled
