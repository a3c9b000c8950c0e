// A prover that cannot say no has said nothing. These claims have a known decision.

#include <algorithm>
#include <cstdint>
#include <random>

#include <chessboard/solve.hpp>

#include "claims/invariants.hpp"
#include "plan.hpp"

namespace chessboard::smt {
namespace {

struct SkipsLastColumn : Shipped {
  template <class Word>
  static Truth<Word> row_passes(const Word& row, const Word& first_row, std::size_t columns) {
    const Word kept = places(columns - 1);
    return Shipped::row_passes(row & kept, first_row & kept, columns - 1);
  }
};

struct LosesBit63 : Shipped {
  template <class Word>
  static Word axis_swaps(const Word& colours, std::size_t length) {
    return Shipped::axis_swaps(colours & places(63), length);
  }
};

struct CountsMisplacedLines : Shipped {
  template <class Word>
  static Word axis_swaps(const Word& colours, std::size_t length) {
    const Word swaps = Shipped::axis_swaps(colours, length);
    return select(solvable(swaps), swaps + swaps, swaps);
  }
};

struct StopsCountingAtSeven : Shipped {
  template <class Word>
  static Word axis_swaps(const Word& colours, std::size_t length) {
    const Word swaps = Shipped::axis_swaps(colours, length);
    return select(solvable(swaps) && swaps > 7U, 7U, swaps);
  }
};

template <class Subject>
Control faulty(const std::string& fault, const Subject& subject, const std::string& invariant) {
  const std::vector<Claim> claims = invariants_of(subject);
  return {"a kernel that " + fault, *std::ranges::find(claims, invariant, &Claim::name),
          Decision::refuted};
}

template <class Harness>
Control plain(const std::string& name, Decision expected, Harness harness) {
  return {name, Claim("control", "the prover", Counting::uninterpreted, harness), expected};
}

// Shuffled chessboards, each also with one cell flipped.
std::vector<Board> sample_boards() {
  std::mt19937_64 random(782);
  std::vector<Board> boards;
  for (const std::size_t rows : {1U, 2U, 5U, 8U, 30U, 64U}) {
    for (const std::size_t columns : {1U, 3U, 8U, 63U, 64U}) {
      Board board(rows, columns);
      for (std::size_t cell = 0; cell < rows * columns; ++cell) {
        board.set(cell / columns, cell % columns, ((cell / columns) + (cell % columns)) % 2 == 1);
      }
      for (std::size_t step = 0; step < 2 * (rows + columns); ++step) {
        const Axis axis = step % 2 == 0 ? Axis::rows : Axis::columns;
        const std::size_t a = random() % board.lines(axis);
        const std::size_t b = random() % board.lines(axis);
        board.apply(LineSwap{axis, a, b});
      }
      boards.push_back(board);
      board.flip(rows - 1, random() % columns);
      boards.push_back(board);
    }
  }
  return boards;
}

// Checks the meaning given to each operator, and the way `WholeBoard` calls the kernel.
template <class Harness, class Word = Harness::Word>
void agrees_with_library(Harness& harness) {
  for (const Board& board : sample_boards()) {
    const Grid<Word> grid{{board.words().begin(), board.words().end()}, board.columns()};
    harness.require(WholeBoard<Shipped>::answer(grid) ==
                    count_swaps(board).value_or(kernel::impossible));
  }
}

}  // namespace

std::vector<Control> controls() {
  Claim starved = invariants_of(OneAxis<Shipped>{64}).back();
  starved.rlimit = 200'000;
  return {
      faulty("skips the last column", WholeBoard<SkipsLastColumn>{3, 3}, "zero"),
      faulty("loses bit 63", OneAxis<LosesBit63>{64}, "verdict-kept"),
      faulty("counts misplaced lines", WholeBoard<CountsMisplacedLines>{4, 4}, "one-step"),
      faulty("stops counting at seven", OneAxis<StopsCountingAtSeven>{17}, "descent"),
      {"too low an rlimit", starved, Decision::unknown},
      plain("assumptions that nothing meets", Decision::vacuous,
            [](auto& harness) {
              using kernel::popcount;
              harness.assume(popcount(harness.any(3)) == 4U);
              harness.require(false);
            }),
      plain("a truth that an invented popcount denies", Decision::proved,
            [](auto& harness) {
              using kernel::popcount;
              harness.require(popcount(harness.any(3)) <= 3U);
            }),
      {"the library's answers on fixed boards",
       Claim("control", "the prover", Counting::adder_tree,
             [](auto& harness) { agrees_with_library(harness); }),
       Decision::proved},
  };
}

}  // namespace chessboard::smt
