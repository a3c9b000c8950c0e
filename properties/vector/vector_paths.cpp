#include "properties/vector/vector_paths.hpp"

#include <stdexcept>
#include <string>

#include <hwy/targets.h>

#include "vector/scan.hpp"
#include "vector/small_board.hpp"

namespace chessboard::properties {
namespace {

template <class Predicate>
Outcome on_every_target(const std::string& what, Predicate agrees) {
  static const auto targets = hwy::SupportedAndGeneratedTargets();
  Outcome outcome;
  for (const auto target : targets) {
    hwy::SetSupportedTargetsForTest(target);
    if (!agrees()) {
      outcome = broken(what + " differs from the plain code on " + hwy::TargetName(target));
    }
  }
  hwy::SetSupportedTargetsForTest(0);
  return outcome;
}

/// What the small-board solver should return, by way of the packed board.
int expected_of(const std::vector<std::vector<int>>& cells) {
  try {
    const Board board = Board::from_cells(cells);
    if (board.rows() > word_bits || board.columns() > word_bits) {
      return vector::declined;
    }
    const Count swaps = count_swaps(board);
    return swaps ? static_cast<int>(*swaps) : -1;
  } catch (const std::invalid_argument&) {
    return vector::declined;
  }
}

}  // namespace

Outcome vector_paths_agree(const Board& board, const Board& other) {
  const std::size_t row = plain::first_odd_row(board);
  const Difference difference = plain::difference(board.words(), other.words());
  return on_every_target("a scan", [&] {
    return vector::first_odd_row(board) == row &&
           vector::difference(board.words(), other.words()) == difference;
  });
}

Outcome vector_paths_agree(const std::vector<std::vector<int>>& cells) {
  const int expected = expected_of(cells);
  return on_every_target("the small-board solver",
                         [&] { return vector::small_board_solver()(cells) == expected; });
}

}  // namespace chessboard::properties
