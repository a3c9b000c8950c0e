// Holds the nearest search's vector code, bounds and proof of exactness against its plain
// enumeration.

#include <hwy/highway.h>

#include <array>
#include <span>
#include <string>

#include <chessboard/chessboard.hpp>

#include "nearest/bounds.hpp"
#include "nearest/descent.hpp"
#include "nearest/plain_enumeration.hpp"
#include "nearest/vector_enumeration.hpp"
#include "properties/core/describe.hpp"
#include "support/target.hpp"

namespace chessboard::search {
namespace {

using properties::Puzzle;

// Two sides and the moves; then two bytes each for the pinned rows, the pinned columns, a colour
// for each column, and for each row its colour and flips. Missing bytes are zeros, so short inputs
// are close to two patterns.
Puzzle decode(std::span<const std::uint8_t> bytes) {
  const auto take = [&](std::size_t count) {
    Word value = 0;
    for (std::size_t index = 0; index < count && !bytes.empty(); ++index) {
      value |= Word{bytes.front()} << (8 * index);
      bytes = bytes.subspan(1);
    }
    return value;
  };
  const std::size_t rows = 1 + (take(1) % 12);
  const std::size_t columns = 1 + (take(1) % 12);
  constexpr std::array moves{Moves::lines, Moves::lines, Moves::rows, Moves::columns};
  Rules rules{.moves = moves.at(take(1) % moves.size())};
  for (const Axis axis : {Axis::rows, Axis::columns}) {
    const Word pins = take(2);
    for (std::size_t line = 0; line < (axis == Axis::rows ? rows : columns); ++line) {
      if (((pins >> line) & 1U) != 0) {
        (axis == Axis::rows ? rules.pinned_rows : rules.pinned_columns).push_back(line);
      }
    }
  }
  const Word pattern = take(2) ^ 0xAAAU;
  std::vector<Word> words(rows);
  for (std::size_t row = 0; row < rows; ++row) {
    const Word flips = take(2);
    words[row] = flips ^ (is_odd(row + (flips >> 15U)) ? ~pattern : pattern);
  }
  return {Board(rows, columns, std::move(words)), std::move(rules), true};
}

std::string in_words(Score score) {
  return std::to_string(score.wrong_cells) + " wrong, " + std::to_string(score.swaps) + " swaps";
}

template <class Enumeration>
Score least_by(const Problem& problem, Enumeration enumeration, Budget& budget) {
  Candidate best = complete(problem, problem.few.unmoved());
  while (enumeration.step(best, budget)) {
  }
  return best.score;
}

void check(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Rules& rules = puzzle.rules;
  const KeepSearching always = [] { return true; };
  Budget budget(always);
  const Problem problem(board, rules);
  const Score least = least_by(problem, PlainEnumeration(problem), budget);
  const auto require = [&](bool holds, const char* who, Score said) {
    if (!holds) {
      fuzz::report_finding(std::string(who) + ": " + in_words(said) +
                           "; plain: " + in_words(least) + "\n" + properties::describe(puzzle));
    }
  };

  const Nearest found = nearest(board, rules, always);
  const Score score{found.wrong_cells, found.moves.size()};
  require(found.exact && score == least && !find_flaw(board, rules, found), "nearest()", score);

  if (problem.few.colourings() > 1) {
    Profile profile = profile_of(problem, budget).value();
    static const auto targets = hwy::SupportedAndGeneratedTargets();
    for (const auto target : targets) {
      hwy::SetSupportedTargetsForTest(target);
      for (const bool wide : {false, true}) {
        profile.wide = wide;
        const Score said = least_by(problem, VectorEnumeration(problem, profile), budget);
        require(said == least, hwy::TargetName(target), said);
      }
    }
    hwy::SetSupportedTargetsForTest(0);
  }

  const Score imbalance = std::max(imbalance_bound(problem.few, problem.many),
                                   imbalance_bound(problem.many, problem.few));
  require(imbalance <= least, "imbalance bound", imbalance);
  StripBound strips(problem);
  while (strips.step(budget)) {
  }
  const Score by_strips{strips.wrong_cells_at_least(), 0};
  require(by_strips <= least, "strip bound", by_strips);

  Candidate guess = complete(problem, problem.few.unmoved());
  Descent descent(problem);
  for (int step = 0; step < 4; ++step) {
    require(guess.score == least || !stands_alone(problem, guess, budget), "proof", guess.score);
    descent.step(guess, budget);
    require(guess.score >= least, "descent", guess.score);
  }
}

}  // namespace
}  // namespace chessboard::search

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chessboard::search::check(chessboard::search::decode({data, size}));
  return 0;
}
