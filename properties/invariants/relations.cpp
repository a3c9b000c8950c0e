// How the answers to related puzzles compare.

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "properties/generators/boards.hpp"
#include "properties/generators/pairs.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties::laws {
namespace {

/// The puzzle with `cell(board, row, column)` in each cell of its board and its target.
template <class Function>
Puzzle with_cells(Puzzle puzzle, Function cell) {
  const auto change = [&](const Board& board) {
    return board_of(shape_of(board),
                    [&](std::size_t r, std::size_t c) { return cell(board, r, c); });
  };
  change_boards(puzzle, change);
  return puzzle;
}

Puzzle mirrored(Puzzle puzzle) {
  const std::size_t last = puzzle.board.rows() - 1;
  std::ranges::for_each(puzzle.rules.pinned_rows, [&](std::size_t& pin) { pin = last - pin; });
  if (Pairs& pairs = puzzle.rules.row_pairs) {
    std::ranges::for_each(*pairs, [&](LinePair& pair) { pair = {last - pair.a, last - pair.b}; });
  }
  return with_cells(std::move(puzzle),
                    [&](const Board& board, auto r, auto c) { return board.at(last - r, c); });
}

Puzzle inverted(const Puzzle& puzzle) {
  return with_cells(puzzle, [](const Board& board, auto r, auto c) { return !board.at(r, c); });
}

/// The rules with one more constraint: of each kind, and each pin on a small board.
std::vector<Rules> stricter_rules(const Puzzle& puzzle) {
  std::vector<Rules> stricter;
  stricter.reserve(15);
  if (puzzle.rules.moves == Moves::lines) {
    stricter.emplace_back(puzzle.rules).moves = Moves::rows;
    stricter.emplace_back(puzzle.rules).moves = Moves::columns;
  }
  stricter.emplace_back(puzzle.rules).adjacent = true;
  SeededChoices choices = choices_for(puzzle);
  const auto add_pins = [&](std::vector<std::size_t> Rules::* pins, std::size_t lines) {
    for (std::size_t index = 0; index < (lines <= 5 ? lines : 1); ++index) {
      (stricter.emplace_back(puzzle.rules).*pins)
          .push_back(lines <= 5 ? index : any_place(choices, lines));
    }
  };
  add_pins(&Rules::pinned_rows, puzzle.board.rows());
  add_pins(&Rules::pinned_columns, puzzle.board.columns());
  const auto limit_pairs = [&](Pairs Rules::* axis, std::size_t lines) {
    if (Pairs& pairs = stricter.emplace_back(puzzle.rules).*axis; !pairs) {
      pairs = any_pairs(choices, lines);
    } else if (!pairs->empty()) {
      std::erase(*pairs, choices.pick(*pairs));
    }
  };
  if (!is_long(shape_of(puzzle.board))) {
    limit_pairs(&Rules::row_pairs, puzzle.board.rows());
    limit_pairs(&Rules::column_pairs, puzzle.board.columns());
  }
  return stricter;
}

std::uint64_t binomial(std::uint64_t n, std::uint64_t k) {
  return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k;
}

/// Each side is a third as likely as the one before, since it has four times the boards.
Puzzle census_puzzle(Choices& choices, Family family, const Range& range) {
  std::size_t side = choices.between(range.min_side, std::min(range.max_side, range.min_side + 3));
  while (side < range.max_side && choices.one_in(3)) {
    ++side;
  }
  return any_puzzle(choices, family, {side, side});
}

constexpr std::array relation_list{
    Invariant{
        .name = "symmetry",
        .statement = "Transposing, mirroring or inverting the whole puzzle keeps the answer.",
        .under = {.nearest = either},
        .most_fuzzed_cells = 1024,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Interval original = interval(solver, puzzle);
              const Puzzle turned = transposed(puzzle);
              const std::array images{std::pair{turned, "transposed"},
                                      std::pair{mirrored(puzzle), "mirrored top to bottom"},
                                      std::pair{mirrored(turned), "turned by a quarter"},
                                      std::pair{inverted(puzzle), "inverted"}};
              for (const auto& [image, how] : images) {
                if (const Interval other = interval(solver, image); !other.agrees_with(original)) {
                  return broken("it answers ", original, ", but ", other, " when ", how);
                }
              }
              return held();
            },
    },
    Invariant{
        .name = "diameter",
        .statement = "An axis of length k costs at most k/4 if k is even and k/2 if it is odd, "
                     "rounded down, and some board costs that much.",
        .under = {.cells = no, .constrained = no},
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              const Shape shape = shape_of(puzzle.board);
              const std::uint64_t most = axis_diameter(shape.rows) + axis_diameter(shape.columns);
              const Count swaps = answer(solver, puzzle);
              if (swaps > most || (swaps != most && puzzle.board == farthest_board(shape))) {
                return broken("it answers ", to_text(swaps),
                              ", and the farthest boards of this size cost ", most);
              }
              return swaps ? held() : vacuous();
            },
    },
    Invariant{
        .name = "restriction",
        .statement = "Forbidding moves never improves the answer.",
        .under = {.cells = no, .nearest = either},
        .most_fuzzed_cells = 1024,
        .suits =
            [](const Solver& solver) {
              return std::ranges::any_of(solver.families, [](Family family) {
                const Traits traits = entry_of(family).traits;
                return traits.constrained && !traits.cells;
              });
            },
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              std::vector<Rules> stricter = stricter_rules(puzzle);
              std::erase_if(stricter, [&](const Rules& rules) {
                return !takes(solver, family_of({puzzle.board, rules, puzzle.nearest}));
              });
              const Interval loose = interval(solver, puzzle);
              for (const Rules& rules : stricter) {
                const Interval strict = interval(solver, {puzzle.board, rules, puzzle.nearest});
                if (strict.at_most < loose.at_least) {
                  return broken("it answers ", loose, ", but ", strict, " with ", rules);
                }
              }
              return stricter.empty() ? vacuous() : held();
            },
    },
    Invariant{
        .name = "census",
        .statement = "Of the n x n boards, C(n, n/2)^2 / 2 are solvable if n is even, and "
                     "2 C(n, (n-1)/2)^2 if it is odd.",
        .under = {.cells = no, .constrained = no},
        .range = {.max_side = 7, .square = true},
        .draw = census_puzzle,
        .about_the_size = true,
        .law =
            [](const Solver& solver, const Puzzle& puzzle) {
              // Only boards of two patterns are counted here. Up to 5 x 5 the sweep counts all.
              const std::size_t side = puzzle.board.rows();
              std::uint64_t count = 0;
              for (std::uint64_t code = 0; code < std::uint64_t{1} << (2 * side); code += 2) {
                const Board board =
                    board_of({side, side}, [&](std::size_t row, std::size_t column) {
                      return (((code >> row) ^ (code >> (side + column))) & 1U) != 0;
                    });
                count += solver.count(board, {}) ? 1U : 0U;
              }
              return count == solvable_squares(side)
                         ? held()
                         : broken("it solves ", count, " boards of this size, not ",
                                  solvable_squares(side));
            },
    },
};

}  // namespace

std::uint64_t solvable_squares(std::uint64_t side) {
  const std::uint64_t ways = binomial(side, side / 2);
  return side % 2 == 0 ? ways * ways / 2 : 2 * ways * ways;
}

std::span<const Invariant> of_relations() { return relation_list; }

}  // namespace chessboard::properties::laws
