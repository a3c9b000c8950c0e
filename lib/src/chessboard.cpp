#include <chessboard/chessboard.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>

#include "vector/cell_difference.hpp"
#include "vector/small_board.hpp"

namespace chessboard {
namespace {

int as_int(const std::optional<std::uint64_t>& swaps) {
  if (swaps > std::uint64_t{std::numeric_limits<int>::max()}) {
    throw std::overflow_error("the answer does not fit an int; use count_swaps");
  }
  return swaps ? static_cast<int>(*swaps) : -1;
}

// Kept out of line so that the small boards' path needs no stack frame for a Board and Rules.
[[gnu::noinline]] int pack_and_count(const std::vector<std::vector<int>>& cells) {
  return as_int(count_swaps(Board::from_cells(cells)));
}

// Only what is no pair of boards comes here, to be refused with the reason.
[[gnu::noinline]] int pack_and_count(const vector::Cells& from, const vector::Cells& to) {
  const Board board = Board::from_cells(from);
  return as_int(count_swaps(board, {.moves = Moves::cells, .target = Board::from_cells(to)}));
}

}  // namespace

int moves_to_chessboard(const std::vector<std::vector<int>>& board) {
  static const vector::SmallBoardSolver solve_small_board = vector::small_board_solver();
  const int swaps = solve_small_board(board);
  return swaps != vector::declined ? swaps : pack_and_count(board);
}

int min_swaps(const std::vector<std::vector<int>>& from, const std::vector<std::vector<int>>& to) {
  const std::optional<Difference> found = vector::cell_difference(from, to);
  if (!found) {
    return pack_and_count(from, to);
  }
  return found->surplus == found->lacking ? as_int(found->surplus) : -1;
}

}  // namespace chessboard
