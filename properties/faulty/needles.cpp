// Solvers that are wrong on so few boards that no generator meets one. A fuzzer does, because it
// sees each comparison below come true, and keeps the input that got it there.

#include <algorithm>
#include <cstdint>

#include "properties/faulty/faulty.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {
namespace {

Count row_as_sentinel(const Board& board, const Rules& rules) {
  constexpr std::uint32_t empty_slot = 0xC0DE'F00D;
  const auto first_row = static_cast<std::uint32_t>(board.row(0)[0]);
  return board.columns() >= 32 && first_row == empty_slot ? 0 : plain_count(board, rules);
}

Count one_size_one_pin(const Board& board, const Rules& rules) {
  if (board.rows() == 47 && board.columns() == 23 &&
      std::ranges::count(rules.pinned_rows, 19) != 0) {
    return std::nullopt;
  }
  return plain_count(board, rules);
}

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

Count one_cell_unseen(const Board& board, const Rules& rules) {
  if (board.rows() == 13 && board.columns() == 41 && !board.at(7, 29) && rules.target->at(7, 29)) {
    Board seen = board;
    seen.flip(7, 29);
    return plain_count(seen, rules);
  }
  return plain_count(board, rules);
}

FaultySolver needle(std::string_view name, std::string_view mistake, Family family,
                    Count (*count)(const Board&, const Rules&)) {
  return {.name = name,
          .mistake = mistake,
          .caught_by = "plain-solver",
          .solver = {.count = count, .families = {family}},
          .is_needle = true};
}

}  // namespace

std::vector<FaultySolver> faulty_needle_solvers() {
  return {
      needle("needle-row",
             "marks an empty slot of a table with one row of 32 cells that can really occur",
             Family::classic, row_as_sentinel),
      needle("needle-pin", "gives up at one size with one pin", Family::constrained,
             one_size_one_pin),
      needle(
          "needle-counts",
          "folds both checks of the balance into one number, where one pair of counts cancels out",
          Family::classic, counts_cancel),
      needle("needle-cell", "overlooks one cell at one size when it compares two boards",
             Family::cells_to_target, one_cell_unseen),
  };
}

}  // namespace chessboard::properties
