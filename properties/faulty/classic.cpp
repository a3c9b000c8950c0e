#include <algorithm>
#include <map>
#include <stdexcept>

#include "properties/faulty/faulty.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties {
namespace {

// The parts of a right solver, which each fault below misuses.

Count right(const Board& board) { return plain_count(board, {}); }

std::size_t misplaced(const Line& line, char start) {
  return differences(line, alternating(start, line.size()));
}

/// The axis step, without its check of the balance.
Count unchecked_cost(const Line& line) {
  if (line.size() % 2 == 1) {
    return misplaced(line, 2 * ones_in(line) > line.size() ? '1' : '0') / 2;
  }
  return std::min(misplaced(line, '0'), misplaced(line, '1')) / 2;
}

Count cost(const Line& line) { return is_balanced(line) ? unchecked_cost(line) : Count{}; }

Count sum(const Count& a, const Count& b) { return a && b ? *a + *b : Count{}; }

using AxisStep = Count (*)(const Line&);

Count add_axes(const Board& board, AxisStep rows, AxisStep columns) {
  return sum(rows(first_cells(board, Axis::rows)), columns(first_cells(board, Axis::columns)));
}

/// A solver with the right row test and these axis steps.
template <AxisStep rows, AxisStep columns = rows>
Count with_steps(const Board& board) {
  return has_two_patterns(board, Axis::rows) ? add_axes(board, rows, columns) : Count{};
}

/// A solver with the right axis steps whose row test sees only the top left of the board.
Count testing_only(const Board& board, std::size_t rows, std::size_t columns) {
  const Shape seen{std::clamp<std::size_t>(rows, 1, board.rows()),
                   std::clamp<std::size_t>(columns, 1, board.columns())};
  const Board part = board_of(seen, [&](std::size_t r, std::size_t c) { return board.at(r, c); });
  return has_two_patterns(part, Axis::rows) ? add_axes(board, cost, cost) : Count{};
}

// The faults. The list at the end says what is wrong with each.

Count inverse_unchecked(const Board& board) {
  Count total = 0;
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    std::map<Line, Line> places;
    for (std::size_t index = 0; index < board.lines(axis); ++index) {
      places.try_emplace(line_of(board, axis, index), board.lines(axis), '0').first->second[index] =
          '1';
    }
    // cppcheck-suppress containerOutOfBounds ; a board has at least one line
    if (places.size() > 2 || !is_balanced(places.begin()->second)) {
      return std::nullopt;
    }
    if (places.size() == 2 && places.rbegin()->first[0] != '1') {
      throw std::out_of_range("it looks up the pattern that starts with 1, and there is none");
    }
    total = sum(total, cost(places.begin()->second));
  }
  return total;
}

Count frequencies_reversed(const Line& line) {
  const std::size_t more = std::max(ones_in(line), line.size() - ones_in(line));
  return (2 * more) - line.size() == 1 - (line.size() % 2) ? unchecked_cost(line) : Count{};
}

Count parity_ignored(const Line& line) {
  return is_balanced(line) ? std::min(misplaced(line, '0'), misplaced(line, '1')) / 2 : Count{};
}

Count one_chessboard(const Line& line) {
  return is_balanced(line) && line.size() % 2 == 0 ? misplaced(line, '0') / 2 : cost(line);
}

Count not_halved(const Line& line) { return sum(cost(line), cost(line)); }

Count no_lower_bound(const Line& line) {
  return 2 * ones_in(line) <= line.size() + 1 ? unchecked_cost(line) : Count{};
}

Count odd_rejected(const Line& line) { return line.size() % 2 == 0 ? cost(line) : Count{}; }

Count capped(const Line& line) { return std::min(cost(line), Count{(line.size() + 3) / 4}); }

Count sums_only(const Board& board) {
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    for (std::size_t index = 0; index < board.lines(axis); ++index) {
      if (!is_balanced(line_of(board, axis, index))) {
        return std::nullopt;
      }
    }
  }
  return add_axes(board, cost, cost);
}

Count subset_of_mask(const Board& board) {
  const bool subset = std::ranges::any_of(goals(shape_of(board), {}), [&](const Board& mask) {
    return differences(board, mask) + ones_in(board) == ones_in(mask);
  });
  return subset ? 0 : right(board);
}

Count larger_axis(const Board& board) {
  return right(board) ? std::max(cost(first_cells(board, Axis::rows)),
                                 cost(first_cells(board, Axis::columns)))
                      : Count{};
}

Count last_row_skipped(const Board& board) {
  return testing_only(board, board.rows() - 1, board.columns());
}

Count last_column_skipped(const Board& board) {
  return testing_only(board, board.rows(), board.columns() - 1);
}

template <std::size_t bits>
Count narrow_mask(const Board& board) {
  return testing_only(board, board.rows(), bits);
}

/// On x86 a shift by the word size shifts by 0, so the mask hides every cell.
template <std::size_t bits>
Count shift_by_word_size(const Board& board) {
  return testing_only(board, board.rows(), board.columns() == bits ? 0 : board.columns());
}

FaultySolver fault(std::string_view name, std::string_view mistake, std::string_view caught_by,
                   std::size_t smallest_cells, Count (*count)(const Board&)) {
  return {name, mistake, caught_by, smallest_cells,
          Solver{.count = [=](const Board& board, const Rules&) { return count(board); }}};
}

}  // namespace

std::vector<FaultySolver> faulty_classic_solvers() {
  return {
      fault("inverse-unchecked",
            "wants two distinct lines on each axis in balanced numbers, and never checks that they "
            "are inverse",
            "two-patterns", 4, inverse_unchecked),
      fault("frequencies-reversed",
            "wants the two patterns equally often on an odd side, and one apart on an even side",
            "solvable", 1, with_steps<frequencies_reversed>),
      fault("parity-ignored",
            "aims for the closer alternating string, even when that has the wrong number of ones",
            "parity", 3, with_steps<parity_ignored>),
      fault("one-chessboard", "tries only the string that starts with 0 on an even side", "zero", 2,
            with_steps<one_chessboard>),
      fault("rows-uncounted", "does not check that the first column is balanced", "balance", 2,
            with_steps<unchecked_cost, cost>),
      fault("columns-unchecked", "does not check that the first row is balanced", "balance", 2,
            with_steps<cost, unchecked_cost>),
      fault("not-halved", "counts misplaced lines, and not pairs of them", "one-step", 3,
            with_steps<not_halved>),
      fault("no-lower-bound", "refuses a line with too many ones, but not one with too few",
            "balance", 2, with_steps<no_lower_bound>),
      fault("odd-rejected", "wants exactly half of a line to be ones, even on an odd side",
            "solvable", 1, with_steps<odd_rejected>),
      fault("capped",
            "never charges more than a quarter of a side, rounded up, which is right only for even "
            "sides",
            "diameter", 7, with_steps<capped>),
      fault("sums-only", "checks the sum of every line, and no pattern", "two-patterns", 9,
            sums_only),
      fault("subset-of-mask",
            "takes a board for a chessboard if all its ones are in place, though some are missing",
            "zero", 2, subset_of_mask),
      fault("larger-axis",
            "charges only for the dearer axis, as if a row and a column could swap at once",
            "axes-add", 9, larger_axis),
      fault("last-row-skipped", "does not compare the last row with the first", "verdict-kept", 4,
            last_row_skipped),
      fault("last-column-skipped", "does not look at the last column when it compares rows",
            "even-rectangles", 4, last_column_skipped),
      fault("mask-of-29-bits", "compares only the first 29 cells of each row", "two-patterns", 60,
            narrow_mask<29>),
      fault("mask-of-32-bits", "compares only the first 32 cells of each row", "two-patterns", 66,
            narrow_mask<32>),
      fault("mask-of-64-bits", "compares only the first 64 cells of each row", "two-patterns", 130,
            narrow_mask<64>),
      fault("shift-by-32", "builds a mask as (1 << n) - 1, which is empty for 32 columns",
            "two-patterns", 64, shift_by_word_size<32>),
      fault("shift-by-64", "builds a mask as (1 << n) - 1, which is empty for 64 columns",
            "two-patterns", 128, shift_by_word_size<64>),
  };
}

}  // namespace chessboard::properties
