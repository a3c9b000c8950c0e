// A prover that cannot say no has said nothing. These claims have a known decision.

#include <algorithm>
#include <cstdint>
#include <random>

#include <chessboard/solve.hpp>

#include "claims/invariants.hpp"
#include "plan.hpp"

namespace chessboard::smt {
namespace {

struct TakesAnyCount {
  template <class Word>
  static Word answer(const Word& line, std::size_t /*length*/) {
    return kernel::tally(line).even;
  }
};

struct LosesBit63 {
  template <class Word>
  static Word answer(const Word& line, std::size_t length) {
    return Shipped::answer(line & places(63), length);
  }
};

struct CountsMisplacedLines {
  template <class Word>
  static Word answer(const Word& line, std::size_t length) {
    const Word swaps = Shipped::answer(line, length);
    return select(solvable(swaps), swaps + swaps, swaps);
  }
};

struct StopsCountingAtSeven {
  template <class Word>
  static Word answer(const Word& line, std::size_t length) {
    const Word swaps = Shipped::answer(line, length);
    return select(solvable(swaps) && swaps > 7U, 7U, swaps);
  }
};

template <class Kernel>
Control faulty(const std::string& fault, std::size_t length, const std::string& invariant) {
  const std::vector<Claim> claims = invariants_of<Kernel>(length);
  return {"a kernel that " + fault, *std::ranges::find(claims, invariant, &Claim::name),
          Decision::refuted};
}

template <class Harness>
Control plain(const std::string& name, Decision expected, Harness harness) {
  return {name, Claim("control", "the prover", Counting::uninterpreted, harness), expected};
}

// Checks the meaning given to each operator, on shuffled lines with and without a flipped cell.
template <class Harness, class Word = Harness::Word>
void agrees_with_library(Harness& harness) {
  std::mt19937_64 random(782);
  for (std::size_t length = 1; length <= 64; ++length) {
    Board board(1, length);
    for (std::size_t place = 0; place < length; ++place) {
      board.set(0, place, place % 2 == 1);
      board.apply(LineSwap{Axis::columns, place, random() % (place + 1)});
    }
    for (int flips = 0; flips < 2; ++flips) {
      harness.require(Shipped::answer<Word>(board.words()[0], length) ==
                      count_swaps(board).value_or(kernel::impossible));
      board.flip(0, random() % length);
    }
  }
}

}  // namespace

std::vector<Control> controls() {
  Claim starved = invariants_of<Shipped>(64).back();
  starved.rlimit = 200'000;
  return {
      faulty<TakesAnyCount>("does not count the ones", 3, "zero"),
      faulty<LosesBit63>("loses bit 63", 64, "verdict-kept"),
      faulty<CountsMisplacedLines>("counts misplaced lines", 4, "one-step"),
      faulty<StopsCountingAtSeven>("stops counting at seven", 17, "descent"),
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
