// The library's packed words and vectors beside plain cells.

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

#include "properties/core/instruction_sets.hpp"
#include "properties/generators/invalid.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/reference/validity.hpp"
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
         cells_of(board) == cells && std::ranges::equal(board.words(), packed) &&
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

constexpr std::array packing_list{
    Invariant{
        .name = "packed-board",
        .statement = "However it is made and edited, a packed board holds the cells that a plain "
                     "grid would, in the documented layout.",
        .rules = under::all,
        .draw = sometimes_long_puzzle,
        .calls = {"Board"},
        .law =
            [](const Solver&, const Puzzle& puzzle) {
              Cells cells = cells_of(puzzle.board);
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
                  (board == puzzle.board) != (cells == cells_of(puzzle.board))) {
                return broken("swaps, flips and sets leave other cells than on a plain grid: ",
                              board);
              }
              return refuses_what_is_no_board(board)
                         ? held()
                         : broken("a size or a number of words that makes no board is accepted");
            },
    },
    Invariant{
        .name = "vector-code",
        .statement = "On every instruction set, the vector code finds what plain code finds.",
        .rules = under::all,
        .draw = often_long_puzzle,
        .calls = {"count_swaps", "moves_to_chessboard"},
        .law =
            [](const Solver&, const Puzzle& puzzle) {
              const Board& board = puzzle.board;
              SeededChoices choices = choices_for(puzzle);
              std::vector outcomes{scans_agree(board, puzzle.rules.target
                                                          ? *puzzle.rules.target
                                                          : shuffled_cells(choices, board))};
              if (!is_long(shape_of(board))) {
                const Cells sound = cells_of(board);
                outcomes.push_back(small_board_agrees(sound));
                for (const CellDamage& damage : cell_damages()) {
                  Cells cells = sound;
                  damage.apply(choices, cells);
                  outcomes.push_back(small_board_agrees(cells));
                }
              }
              return first_that_broke(outcomes);
            },
    },
};

}  // namespace

Outcome scans_agree(const Board& board, const Board& other) {
  const std::size_t row = plain::first_odd_row(board);
  const Difference difference = plain::difference(board.words(), other.words());
  const auto set = instruction_set_that_fails([&] {
    return vector::first_odd_row(board) == row &&
           vector::difference(board.words(), other.words()) == difference;
  });
  return set ? broken("a scan on ", *set, " differs from the plain one") : held();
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

std::span<const Invariant> of_packing() { return packing_list; }

}  // namespace chessboard::properties::laws
