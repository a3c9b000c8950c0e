// The checker, on true claims and on forged ones.

#include <algorithm>
#include <array>
#include <vector>

#include "properties/generators/neighbours.hpp"
#include "properties/generators/shapes.hpp"
#include "properties/generators/tamper.hpp"
#include "properties/reference/game.hpp"
#include "properties/reference/plain_checker.hpp"
#include "properties/self_tests/self_test.hpp"

namespace chessboard::properties::laws {
namespace {

std::span<const Move> moves_in(const Nearest& claim) { return claim.moves; }
std::span<const Move> moves_in(const Answer& claim) {
  const auto* solution = std::get_if<Solution>(&claim);
  return solution != nullptr ? solution->moves : std::span<const Move>{};
}

template <class Claim>
Outcome judged(const Puzzle& puzzle, const Claim& claim) {
  const Flaw flaw = find_flaw(puzzle.board, puzzle.rules, claim);
  if (flaw.has_value() == is_true(puzzle.board, puzzle.rules, claim)) {
    return flaw ? broken("the checker refuses the true claim \"", claim, "\": ", *flaw)
                : broken("the checker accepts the false claim \"", claim, '"');
  }
  // A claim of the wrong kind is refused before its moves are read.
  if (flaw && !flaw->starts_with("the nearest chessboard is not defined")) {
    const Referee referee(puzzle);
    const auto moves = moves_in(claim);
    const auto first =
        std::ranges::find_if(moves, [&](auto& move) { return !referee.allows(move); });
    if ((first != moves.end() || flaw->starts_with("move ")) &&
        !flaw->starts_with(text_of("move ", first - moves.begin() + 1, ' '))) {
      return broken("the checker does not blame the first bad move of \"", claim, "\": ", *flaw);
    }
  }
  return held();
}

bool is_quick(const Puzzle& puzzle) {
  return fits(quick_range(family_of(puzzle), {.max_side = any_number}), shape_of(puzzle.board));
}

/// A list of millions takes long to forge, and `certified` puts such lists to the checker.
Answer claim_to_forge(const Puzzle& puzzle) {
  return count_swaps(puzzle.board, puzzle.rules) > 500'000U ? Solution{}
                                                            : solve(puzzle.board, puzzle.rules);
}

/// A claim about some allowed moves, which is true wherever the nearest question may be asked.
Nearest nearest_to_forge(Choices& choices, const Puzzle& puzzle) {
  Nearest claim{.moves = some_swaps(puzzle), .exact = choices.coin()};
  claim.wrong_cells = wrong_cells(played(puzzle.board, puzzle.rules, claim.moves).value());
  claim.wrong_cells_at_least =
      claim.exact ? claim.wrong_cells : any_place(choices, claim.wrong_cells + 1);
  return claim;
}

/// Each of a few places raised by 1 in turn. Often that is too steep across a single edge.
Outcome check_raised_places(const Puzzle& puzzle, const Answer& honest) {
  std::vector<Outcome> outcomes;
  const auto* solution = std::get_if<Solution>(&honest);
  for (const auto graph : {&Potentials::rows, &Potentials::columns, &Potentials::cells}) {
    if (solution == nullptr || (solution->potentials.*graph).empty()) {
      continue;
    }
    const std::size_t places = (solution->potentials.*graph).back().size();
    for (std::size_t place = 0; place < places; place += 1 + (places / 8)) {
      Solution forged = *solution;
      ++(forged.potentials.*graph).back()[place];
      outcomes.push_back(judged(puzzle, Answer(forged)));
    }
  }
  return together(outcomes);
}

constexpr std::array checker_list{
    SelfTest{
        .name = "checker-exact",
        .statement =
            "The checker accepts a claim, however it was altered, exactly when it is true.",
        .draw = sometimes_long_puzzle,
        .most_fuzzed_cells = 16,
        .calls = {"find_flaw"},
        .test =
            [](const Puzzle& puzzle) {
              SeededChoices choices = choices_for(puzzle);
              const Answer honest = claim_to_forge(puzzle);
              const Nearest near = nearest_to_forge(choices, puzzle);
              std::vector outcomes{judged(puzzle, honest), judged(puzzle, near),
                                   check_raised_places(puzzle, honest)};
              const std::size_t rounds = cells_in(puzzle.board) <= 64 ? 16 : 2;
              for (std::size_t left = rounds; left > 0; --left) {
                outcomes.push_back(judged(puzzle, tampered(choices, puzzle, honest)));
                outcomes.push_back(judged(puzzle, tampered(choices, puzzle, near)));
              }
              // A neighbour's true answer is a forgery that nearly fits. The last question finds a
              // checker that still has the first puzzle in mind.
              const std::vector<Puzzle> others = neighbours_of(choices, puzzle, rounds, is_quick);
              for (const Puzzle& other : others) {
                outcomes.push_back(judged(puzzle, claim_to_forge(other)));
              }
              outcomes.push_back(others.empty() ? vacuous() : judged(others.back(), honest));
              return together(outcomes);
            },
    },
};

}  // namespace

Outcome checker_exact_on(const Puzzle& puzzle, const Answer& claim) {
  return judged(puzzle, claim);
}

Outcome checker_exact_on(const Puzzle& puzzle, const Nearest& claim) {
  return judged(puzzle, claim);
}

std::span<const SelfTest> of_checker() { return checker_list; }

}  // namespace chessboard::properties::laws
