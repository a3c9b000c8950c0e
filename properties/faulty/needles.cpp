// Solvers that are wrong on so few boards that no generator meets one. A fuzzer does, because it
// sees each comparison below come true, and keeps the input that got it there.

#include <algorithm>
#include <cstdint>

#include "properties/faulty/faulty.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {
namespace {

/// Keeps rows in a table whose mark for an empty slot is one row that can really occur.
Count row_as_sentinel(const Board& board, const Rules& rules) {
  constexpr std::uint32_t empty_slot = 0xC0DE'F00D;
  const auto first_row = static_cast<std::uint32_t>(board.row(0)[0]);
  return board.columns() >= 32 && first_row == empty_slot ? 0 : plain_count(board, rules);
}

/// A special case for one size, where one pin makes it give up.
Count one_size_one_pin(const Board& board, const Rules& rules) {
  if (board.rows() == 47 && board.columns() == 23 &&
      std::ranges::count(rules.pinned_rows, 19) != 0) {
    return std::nullopt;
  }
  return plain_count(board, rules);
}

/// Folds both checks of the balance into one number, and one pair of counts cancels out.
Count counts_cancel(const Board& board, const Rules& rules) {
  const auto excess = [&](Axis axis) {
    const Line line = first_cells(board, axis);
    return (2 * static_cast<int>(ones_in(line))) - static_cast<int>(line.size());
  };
  if (excess(Axis::columns) == 9 && excess(Axis::rows) == -5 &&
      has_two_patterns(board, Axis::rows)) {
    return 1;
  }
  return plain_count(board, rules);
}

/// At one size, its comparison of the two boards passes over one cell.
Count one_cell_unseen(const Board& board, const Rules& rules) {
  Board seen = board;
  if (board.rows() == 13 && board.columns() == 41) {
    for (std::size_t row = 0; row < board.rows(); ++row) {
      for (std::size_t column = 0; column < board.columns(); ++column) {
        if (board.at(row, column) != rules.target->at(row, column) && row == 7 && column == 29 &&
            differences(board, *rules.target) == 1) {
          seen.flip(row, column);
        }
      }
    }
  }
  return plain_count(seen, rules);
}

FaultySolver needle(std::string_view name, Family family,
                    Count (*count)(const Board&, const Rules&)) {
  return {.name = name,
          .caught_by = "plain-solver",
          .solver = {.count = count, .families = {family}},
          .is_needle = true};
}

}  // namespace

std::vector<FaultySolver> faulty_needle_solvers() {
  return {
      needle("needle-row", Family::classic, row_as_sentinel),
      needle("needle-pin", Family::constrained, one_size_one_pin),
      needle("needle-counts", Family::classic, counts_cancel),
      needle("needle-cell", Family::cells_to_target, one_cell_unseen),
  };
}

}  // namespace chessboard::properties
