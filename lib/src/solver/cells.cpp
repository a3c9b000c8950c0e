#include "solver/cells.hpp"

#include <bit>
#include <cstddef>

#include "bits.hpp"
#include "solver/kernel.hpp"
#include "solver/scan.hpp"
#include "vector/scan.hpp"

namespace chessboard {
namespace {

/// The ones on the corner's colour of square (even), and on the other (odd).
kernel::Tally<Word> tally_squares(const Board& board) {
  kernel::Tally<Word> ones;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (const Word word : row_of(board, row)) {
      ones = kernel::tally(row % 2 == 0 ? word : std::rotl(word, 1), ones);
    }
  }
  return ones;
}

// Any cell can swap with any other, so the board is one long axis.
std::variant<CellPlan, Obstruction> plan_to_chessboard(const Board& board) {
  const auto tally = tally_squares(board);
  const Word cells = board.rows() * board.columns();
  const Word swaps = kernel::axis_swaps(tally, cells);
  if (swaps == kernel::impossible) {
    const Word ones = tally.even + tally.odd;
    return UnequalCounts{.ones = ones, .goal_ones = ones < cells / 2 ? cells / 2 : (cells + 1) / 2};
  }
  return CellPlan{.corner = kernel::swaps_to_start_with_zero(tally, cells) != swaps,
                  .misplaced_ones = swaps};
}

std::variant<CellPlan, Obstruction> plan_to_target(const Board& board, const Board& target) {
  const auto [surplus, lacking] = vector::pays_for(board)
                                      ? vector::difference(board.words(), target.words())
                                      : scalar::difference(board.words(), target.words());
  if (surplus != lacking) {
    const auto tally = tally_squares(board);
    const Word ones = tally.even + tally.odd;
    return UnequalCounts{.ones = ones, .goal_ones = ones - surplus + lacking};
  }
  return CellPlan{.misplaced_ones = surplus};
}

Word goal_word(const CellTrack& track, const CellPlan& plan, std::size_t row, std::size_t index) {
  if (track.target != nullptr) {
    return track.target->row(row)[index];
  }
  return plan.corner == (row % 2 == 0) ? kernel::even_places : ~kernel::even_places;
}

}  // namespace

std::variant<CellPlan, Obstruction> plan_cell_swaps(const Board& board, const CellTrack& track) {
  return track.target != nullptr ? plan_to_target(board, *track.target) : plan_to_chessboard(board);
}

// The k-th misplaced one swaps with the k-th misplaced zero.
void list_moves(const Board& board, const CellTrack& track, const CellPlan& plan,
                Solution& solution) {
  std::vector<Move>& moves = solution.moves;
  moves.assign(plan.swaps(), CellSwap{});
  std::size_t ones = 0;
  std::size_t zeros = 0;
  for (std::size_t row = 0; row < board.rows(); ++row) {
    for (std::size_t index = 0; index < words_for(board.columns()); ++index) {
      Word wrong = row_of(board, row)[index] ^ goal_word(track, plan, row, index);
      for (wrong &= used_bits(board.columns(), index); wrong != 0; wrong &= wrong - 1) {
        const Cell cell{row,
                        (index * word_bits) + static_cast<std::size_t>(std::countr_zero(wrong))};
        if (board.at(cell.row, cell.column)) {
          std::get<CellSwap>(moves[ones++]).a = cell;
        } else {
          std::get<CellSwap>(moves[zeros++]).b = cell;
        }
      }
    }
  }
}

}  // namespace chessboard
