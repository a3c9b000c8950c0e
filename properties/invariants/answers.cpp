#include <algorithm>
#include <array>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "properties/generators/boards.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/oracle.hpp"
#include "properties/reference/plain_solver.hpp"

namespace chessboard::properties::laws {
namespace {

constexpr Score unsolvable{std::numeric_limits<std::uint64_t>::max(), 0};

/// Any family's answer on one scale, where less is better.
Score score(const Solver& solver, const Puzzle& puzzle) {
  if (puzzle.nearest) {
    return score_of(solver.nearest(puzzle.board, puzzle.rules));
  }
  const Count swaps = answer(solver, puzzle);
  return swaps ? Score{0, *swaps} : unsolvable;
}

Outcome mismatch(Score here, Score there, const std::string& where) {
  const auto text = [](Score score) { return score == unsolvable ? "-1" : to_text(score); };
  return broken("it answers " + text(here) + ", but " + text(there) + " " + where);
}

template <class Change>
Puzzle with_boards(Puzzle puzzle, Change change) {
  puzzle.board = change(puzzle.board);
  if (puzzle.rules.target) {
    puzzle.rules.target = change(*puzzle.rules.target);
  }
  return puzzle;
}

Puzzle transposed(Puzzle puzzle) {
  Rules& rules = puzzle.rules;
  std::swap(rules.pinned_rows, rules.pinned_columns);
  if (rules.moves == Moves::rows || rules.moves == Moves::columns) {
    rules.moves = rules.moves == Moves::rows ? Moves::columns : Moves::rows;
  }
  return with_boards(std::move(puzzle), [](const Board& board) {
    return board_of({board.columns(), board.rows()},
                    [&](std::size_t r, std::size_t c) { return board.at(c, r); });
  });
}

Puzzle mirrored(Puzzle puzzle) {
  const std::size_t last = puzzle.board.rows() - 1;
  std::ranges::for_each(puzzle.rules.pinned_rows, [&](std::size_t& pin) { pin = last - pin; });
  return with_boards(std::move(puzzle), [&](Board board) {
    for (std::size_t row = 0; row < last - row; ++row) {
      board.apply(LineSwap{Axis::rows, row, last - row});
    }
    return board;
  });
}

Puzzle inverted(Puzzle puzzle) {
  return with_boards(std::move(puzzle), [](const Board& board) {
    return board_of(shape_of(board), [&](std::size_t r, std::size_t c) { return !board.at(r, c); });
  });
}

std::uint64_t binomial(std::uint64_t n, std::uint64_t k) {
  return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k;
}

}  // namespace

std::uint64_t solvable_squares(std::uint64_t side) {
  const std::uint64_t ways = binomial(side, side / 2);
  return side % 2 == 0 ? ways * ways / 2 : 2 * ways * ways;
}

Outcome axes_add(const Solver& solver, const Puzzle& puzzle) {
  const Count swaps = answer(solver, puzzle);
  if (!swaps || solver.range.square || solver.range.min_side > 1) {
    return vacuous();
  }
  const auto alone = [&](Shape shape, std::vector<std::size_t> Rules::* other_pins) {
    Rules rules = puzzle.rules;
    (rules.*other_pins).clear();
    return solver.count(
        board_of(shape, [&](std::size_t r, std::size_t c) { return puzzle.board.at(r, c); }),
        rules);
  };
  const Count rows = alone({puzzle.board.rows(), 1}, &Rules::pinned_columns);
  const Count columns = alone({1, puzzle.board.columns()}, &Rules::pinned_rows);
  return rows && columns && *rows + *columns == swaps
             ? held()
             : broken("it answers " + to_text(swaps) + ", but " + to_text(rows) +
                      " for the first column and " + to_text(columns) + " for the first row");
}

Outcome symmetry(const Solver& solver, const Puzzle& puzzle) {
  const Score original = score(solver, puzzle);
  const Puzzle turned = transposed(puzzle);
  const std::array images{std::pair{turned, "when transposed"},
                          std::pair{mirrored(puzzle), "when mirrored top to bottom"},
                          std::pair{mirrored(turned), "when turned by a quarter"},
                          std::pair{inverted(puzzle), "when inverted"}};
  for (const auto& [image, how] : images) {
    if (const Score other = score(solver, image); other != original) {
      return mismatch(original, other, how);
    }
  }
  return held();
}

Outcome diameter(const Solver& solver, const Puzzle& puzzle) {
  const Shape shape = shape_of(puzzle.board);
  const std::uint64_t most = axis_diameter(shape.rows) + axis_diameter(shape.columns);
  const Count swaps = answer(solver, puzzle);
  if (swaps > most || (swaps != most && puzzle.board == farthest_board(shape))) {
    return broken("it answers " + to_text(swaps) + ", and the farthest boards of this size cost " +
                  std::to_string(most));
  }
  return swaps ? held() : vacuous();
}

// Only boards of two patterns are counted here; the sweep counts all boards, up to 5 x 5.
Outcome census(const Solver& solver, const Puzzle& puzzle) {
  const std::size_t side = puzzle.board.rows();
  std::uint64_t count = 0;
  for (std::uint64_t code = 0; code < std::uint64_t{1} << (2 * side); code += 2) {
    const Board board = board_of({side, side}, [&](std::size_t row, std::size_t column) {
      return (((code >> row) ^ (code >> (side + column))) & 1U) != 0;
    });
    count += solver.count(board, {}) ? 1U : 0U;
  }
  return count == solvable_squares(side)
             ? held()
             : broken("it solves " + std::to_string(count) + " boards of this size, not " +
                      std::to_string(solvable_squares(side)));
}

Outcome restriction(const Solver& solver, const Puzzle& puzzle) {
  if (!puzzle.nearest && !takes(solver, Family::constrained)) {
    return vacuous();
  }
  const Score loose = score(solver, puzzle);
  const auto compare = [&](const std::string& how, const auto& tighten) {
    Puzzle tighter = puzzle;
    tighten(tighter.rules);
    const Score tight = score(solver, tighter);
    return tight < loose ? mismatch(loose, tight, how) : held();
  };
  const auto only = [](Moves moves) {
    return [=](Rules& rules) { rules.moves = rules.moves == Moves::lines ? moves : rules.moves; };
  };
  std::vector outcomes{
      compare("with rows only", only(Moves::rows)),
      compare("with columns only", only(Moves::columns)),
      compare("with adjacent swaps only", [&](Rules& rules) { rules.adjacent = !puzzle.nearest; })};
  SeededChoices choices = choices_for(puzzle);
  const auto pin = [&](const std::string& kind, auto pins, std::size_t lines) {
    const bool each = lines <= 5;  // Else any one.
    for (std::size_t index = 0; index < (each ? lines : 1); ++index) {
      const std::size_t line = each ? index : choices.below(lines);
      outcomes.push_back(compare("with " + kind + " " + std::to_string(line) + " pinned",
                                 [&](Rules& rules) { (rules.*pins).push_back(line); }));
    }
  };
  pin("row", &Rules::pinned_rows, puzzle.board.rows());
  pin("column", &Rules::pinned_columns, puzzle.board.columns());
  const auto first = std::ranges::find_if(outcomes, &Outcome::is_broken);
  return first == outcomes.end() ? held() : *first;
}

Outcome cell_distance(const Solver& solver, const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  Count differing;
  for (const Board& goal : goals(shape_of(board), puzzle.rules)) {
    differing =
        fewer(differing, ones_in(goal) == ones_in(board) ? differences(board, goal) : Count{});
  }
  if (!differing) {
    return vacuous();
  }
  const Count swaps = answer(solver, puzzle);
  if (!swaps || 2 * *swaps != *differing) {
    return broken("it answers " + to_text(swaps) + ", and " + to_text(differing) + " cells differ");
  }
  if (!puzzle.rules.target) {
    return held();
  }
  const auto distance = [&](const Board& from, const Board& to) {
    return solver.count(from, {.moves = Moves::cells, .target = to});
  };
  const Board& target = *puzzle.rules.target;
  SeededChoices choices = choices_for(puzzle);
  const Board via = shuffled_cells(choices, board);
  const Count first_leg = distance(board, via);
  const Count second_leg = distance(via, target);
  const bool metric = distance(board, board) == 0U && distance(target, board) == swaps &&
                      first_leg && second_leg && *swaps <= *first_leg + *second_leg;
  return metric ? held()
                : broken("its answers to, from and via " + to_json(via) + " are no metric");
}

}  // namespace chessboard::properties::laws
