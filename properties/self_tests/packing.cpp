// The library's packed words and vectors beside plain cells.

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "properties/generators/shapes.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/self_tests/instruction_sets.hpp"
#include "properties/self_tests/invalid.hpp"
#include "properties/self_tests/self_test.hpp"
#include "properties/self_tests/validity.hpp"
#include "vector/cell_difference.hpp"
#include "vector/scan.hpp"
#include "vector/small_board.hpp"

namespace chessboard::properties::laws {
namespace {

/// The layout that board.hpp promises, with `padding` past the end of each row.
std::vector<std::uint64_t> words_of(const Cells& cells, std::uint64_t padding) {
  std::vector<std::uint64_t> packed;
  for (const std::vector<int>& row : cells) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (column % 64 == 0) {
        packed.push_back(0);
      }
      packed.back() += static_cast<std::uint64_t>(row[column]) << (column % 64);
    }
    packed.back() |= row.size() % 64 == 0 ? 0 : padding << (row.size() % 64);
  }
  return packed;
}

bool shows(const Board& board, const Cells& cells) {
  const std::vector<std::uint64_t> packed = words_of(cells, 0);
  const std::size_t stride = packed.size() / cells.size();
  return board.lines(Axis::rows) == cells.size() && board.lines(Axis::columns) == cells[0].size() &&
         board.to_cells() == cells && std::ranges::equal(board.words(), packed) &&
         std::ranges::equal(board.row(cells.size() - 1), std::span(packed).last(stride));
}

/// Makes one edit of each kind, to both.
void edit(Choices& choices, Board& board, Cells& cells) {
  const Shape shape = shape_of(board);
  const auto cell = [&](Cell place) -> int& { return cells[place.row][place.column]; };
  const std::array places{any_cell(choices, shape), any_cell(choices, shape),
                          any_cell(choices, shape), any_cell(choices, shape)};
  const auto [a, b, c, d] = places;
  board.apply(LineSwap{Axis::rows, a.row, c.row});
  std::swap(cells[a.row], cells[c.row]);
  board.apply(LineSwap{Axis::columns, b.column, d.column});
  for (std::vector<int>& row : cells) {
    std::swap(row[b.column], row[d.column]);
  }
  board.apply(CellSwap{a, b});
  std::swap(cell(a), cell(b));
  board.flip(c.row, c.column);
  cell(c) = 1 - cell(c);
  cell(d) = choices.coin() ? 1 : 0;
  board.set(d.row, d.column, cell(d) == 1);
}

template <class Refusal>
bool is_refused(std::size_t rows, std::size_t columns, std::size_t words) {
  try {
    return Board(rows, columns, std::vector<std::uint64_t>(words)).rows() != rows;
  } catch (const Refusal&) {
    return true;
  }
}

bool refuses_what_is_no_board(const Board& like) {
  const auto [rows, columns] = shape_of(like);
  const std::size_t words = like.words().size();
  const std::size_t most_rows = std::numeric_limits<std::size_t>::max() / columns;
  return is_refused<std::invalid_argument>(0, columns, 0) &&
         is_refused<std::invalid_argument>(rows, 0, 0) &&
         is_refused<std::invalid_argument>(rows, columns, words - 1) &&
         is_refused<std::invalid_argument>(rows, columns, words + 1) &&
         is_refused<std::invalid_argument>(most_rows, columns, 0) &&
         (columns == 1 || is_refused<std::length_error>(most_rows + 1, columns, 0));
}

/// Just outside the board, each access names the row or the column.
bool refuses_what_is_outside(Board board) {
  const std::size_t rows = board.rows();
  const std::size_t columns = board.columns();
  const auto names = [](const char* line, std::size_t index, const auto& access) {
    try {
      access();
      return false;
    } catch (const std::out_of_range& refusal) {
      return std::string_view(refusal.what()).starts_with(text_of(line, ' ', index, " is outside"));
    }
  };
  const auto swap_when_moved_from = [&] {
    const Board taken = std::move(board);
    // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is the test.
    board.apply(LineSwap{Axis::rows, 0, 0});
  };
  return names("row", rows, [&] { board.flip(rows, 0); }) &&
         names("column", columns, [&] { board.set(0, columns, true); }) &&
         names("row", rows, [&] { board.apply(LineSwap{Axis::rows, 0, rows}); }) &&
         names("column", columns, [&] { board.apply(LineSwap{Axis::columns, columns, 0}); }) &&
         names("row", 0, swap_when_moved_from);
}

std::optional<Difference> plain_difference(const Cells& from, const Cells& to) {
  if (defect_of(from) || defect_of(to) || from.size() != to.size() ||
      from[0].size() != to[0].size()) {
    return std::nullopt;
  }
  Difference found;
  for (std::size_t row = 0; row < from.size(); ++row) {
    for (std::size_t column = 0; column < from[row].size(); ++column) {
      found.surplus += from[row][column] > to[row][column] ? 1U : 0U;
      found.lacking += from[row][column] < to[row][column] ? 1U : 0U;
    }
  }
  return found;
}

constexpr std::array packing_list{
    SelfTest{
        .name = "packed-board",
        .statement = "However it is made and edited, a packed board holds the cells that a plain "
                     "grid would, in the documented layout.",
        .draw = sometimes_long_puzzle,
        .calls = {"Board"},
        .test =
            [](const Puzzle& puzzle) {
              Cells cells = puzzle.board.to_cells();
              Board board = Board::from_cells(cells);
              if (!shows(board, cells) || board != Board(board.rows(), board.columns(),
                                                         words_of(cells, ~std::uint64_t{0}))) {
                return broken("a board made from cells, or from words, holds other cells");
              }
              SeededChoices choices = choices_for(puzzle);
              for (int round = 0; round < 3; ++round) {
                edit(choices, board, cells);
              }
              if (!shows(board, cells) ||
                  (board == puzzle.board) != (cells == puzzle.board.to_cells())) {
                return broken("swaps, flips and sets leave other cells than on a plain grid: ",
                              board);
              }
              if (board = puzzle.board; board != puzzle.board) {
                return broken("an assignment leaves other cells");
              }
              if (!refuses_what_is_outside(board)) {
                return broken("a place just outside the board is not refused by name");
              }
              return refuses_what_is_no_board(board)
                         ? held()
                         : broken("a size or a number of words that makes no board is accepted");
            },
    },
    SelfTest{
        .name = "vector-code",
        .statement = "On every instruction set, the vector code finds what scalar code finds.",
        .draw = often_long_puzzle,
        .calls = {"count_swaps", "moves_to_chessboard", "min_swaps"},
        .test =
            [](const Puzzle& puzzle) {
              const Board& board = puzzle.board;
              SeededChoices choices = choices_for(puzzle);
              const Board other =
                  puzzle.rules.target ? *puzzle.rules.target : shuffled_cells(choices, board);
              const Cells sound = board.to_cells();
              std::vector outcomes{scans_agree(board, other),
                                   cell_difference_agrees(sound, other.to_cells())};
              if (!is_long(shape_of(board))) {
                outcomes.push_back(small_board_agrees(sound));
                for (const CellDamage& damage : cell_damages()) {
                  Cells cells = sound;
                  damage.apply(choices, cells);
                  outcomes.push_back(small_board_agrees(cells));
                  outcomes.push_back(cell_difference_agrees(cells, sound));
                }
              }
              return together(outcomes);
            },
    },
};

}  // namespace

Outcome scans_agree(const Board& board, const Board& other) {
  const std::size_t row = scalar::first_odd_row(board);
  // A vector holds up to 8 words, so one of the first 8 has each alignment.
  std::vector<Difference> from_word;
  for (std::size_t skip = 0; skip < std::min<std::size_t>(8, board.words().size()); ++skip) {
    from_word.push_back(
        scalar::difference(board.words().subspan(skip), other.words().subspan(skip)));
  }
  const auto set = instruction_set_that_fails([&] {
    for (std::size_t skip = 0; skip < from_word.size(); ++skip) {
      if (vector::difference(board.words().subspan(skip), other.words().subspan(skip)) !=
          from_word[skip]) {
        return false;
      }
    }
    return vector::first_odd_row(board) == row;
  });
  return set ? broken("a scan on ", *set, " differs from the scalar one") : held();
}

Outcome small_board_agrees(const Cells& cells) {
  const Defect defect = defect_of(cells);
  int expected = vector::declined;
  if (!defect && cells.size() <= 64 && cells[0].size() <= 64) {
    const Count swaps = plain_count(
        board_of({cells.size(), cells[0].size()}, [&](auto r, auto c) { return cells[r][c] == 1; }),
        {});
    expected = swaps ? static_cast<int>(*swaps) : -1;
  }
  const auto set =
      instruction_set_that_fails([&] { return vector::small_board_solver()(cells) == expected; });
  if (!set) {
    return held();
  }
  return defect ? broken("the small-board solver on ", *set, " answers though ", *defect)
                : broken("the small-board solver on ", *set, " differs from the plain solver");
}

Outcome cell_difference_agrees(const Cells& a, const Cells& b) {
  // With a board against itself, bad cells cancel.
  for (const auto& pair : {std::pair(&a, &b), std::pair(&b, &a), std::pair(&a, &a)}) {
    const auto expected = plain_difference(*pair.first, *pair.second);
    const auto set = instruction_set_that_fails(
        [&] { return vector::cell_difference(*pair.first, *pair.second) == expected; });
    if (set) {
      return broken("the comparison of cells on ", *set,
                    expected ? " differs from the plain one" : " accepts bad input");
    }
  }
  return held();
}

std::span<const SelfTest> of_packing() { return packing_list; }

}  // namespace chessboard::properties::laws
