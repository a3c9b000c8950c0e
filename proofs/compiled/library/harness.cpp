// The callers of the library that the engine runs. Each takes the instruction set, the rows, the
// columns, the kind of moves and "adjacent"; then the cells; then a target's cells, or the pins.

#include "engine/harness.hpp"

#include <hwy/targets.h>

#include <chessboard/chessboard.hpp>

namespace {

std::int64_t instruction_set = 0;

struct Question {
  explicit Question(const int* given)
      : rows(static_cast<std::size_t>(given[1])),
        columns(static_cast<std::size_t>(given[2])),
        rules{.moves = static_cast<chessboard::Moves>(given[3]), .adjacent = given[4] != 0},
        next(given + 5) {
    instruction_set = std::int64_t{1} << given[0];
  }

  std::vector<std::vector<int>> cells() {
    std::vector<std::vector<int>> board(rows);
    for (std::vector<int>& row : board) {
      row.assign(next, next + columns);
      next += columns;
    }
    return board;
  }

  std::vector<std::size_t> pins(std::size_t lines) {
    std::vector<std::size_t> pinned;
    pinned.reserve(lines);
    for (std::size_t line = 0; line < lines; ++line) {
      if (*next++ != 0) {
        pinned.push_back(line);
      }
    }
    return pinned;
  }

  std::size_t rows;
  std::size_t columns;
  chessboard::Rules rules;
  const int* next;
};

}  // namespace

// These two ask the processor, and are not in the IR.
std::int64_t hwy::SupportedTargets() { return instruction_set; }
hwy::ChosenTarget& hwy::GetChosenTarget() {
  static ChosenTarget chosen;
  return chosen;
}

extern "C" {

std::int64_t instruction_sets(const int* /*given*/) { return HWY_TARGETS; }

int moves_to_chessboard(const int* given) {
  return chessboard::moves_to_chessboard(Question(given).cells());
}

int min_swaps(const int* given) {
  Question question(given);
  const auto from = question.cells();
  return chessboard::min_swaps(from, question.cells());
}

std::int64_t count_swaps(const int* given) {
  Question question(given);
  const auto board = chessboard::Board::from_cells(question.cells());
  question.rules.pinned_rows = question.pins(question.rows);
  question.rules.pinned_columns = question.pins(question.columns);
  const auto swaps = chessboard::count_swaps(board, question.rules);
  return swaps ? static_cast<std::int64_t>(*swaps) : -1;
}

// With invalid cells the sums are of no interest, and far too large for diagrams.
int moves_to_chessboard_roughly(const int* given) {
  chessboard_prove_forget(chessboard::compiled::Forget::sums);
  return moves_to_chessboard(given);
}

int min_swaps_roughly(const int* given) {
  chessboard_prove_forget(chessboard::compiled::Forget::sums);
  return min_swaps(given);
}
}
