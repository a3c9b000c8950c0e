#include "properties/invariants/catalogue.hpp"

#include <algorithm>
#include <exception>
#include <stdexcept>

#include "properties/invariants/laws.hpp"

namespace chessboard::properties {
namespace {

std::vector<Invariant> make_catalogue() {
  using enum Family;
  const Domain only_classic{{classic}};
  const Domain lines{{classic, constrained}};
  const Domain cells{{cells_to_target, cells_to_chessboard}};
  const Domain all{{classic, constrained, cells_to_target, cells_to_chessboard}};
  const Domain all_and_nearest{
      {classic, constrained, cells_to_target, cells_to_chessboard, nearest}};
  return {
      {"two-patterns",
       "On a solvable board each row is the first row or its inverse, and likewise each column.",
       laws::two_patterns, lines},
      {"even-rectangles",
       "A board has two such patterns exactly when no rectangle has an odd number of zeros at its "
       "corners.",
       laws::even_rectangles, only_classic},
      {"balance",
       "On a solvable board the first row and the first column each hold as many zeros as ones, "
       "give or take one if the length is odd.",
       laws::balance, lines},
      {"solvable", "A balanced board of two inverse patterns can always be solved.", laws::solvable,
       only_classic},
      {"pinned-lines",
       "On a solvable board one alternating string per axis fits every line that cannot move, and "
       "has the right number of ones wherever lines can mix.",
       laws::pinned_lines,
       {{constrained}}},
      {"cell-count", "Cell swaps reach a goal exactly when it has as many ones as the board.",
       laws::cell_count, cells},
      {"cell-distance",
       "Cell swaps number half the cells that differ from the goal, and that is a metric.",
       laws::cell_distance, cells},
      {"zero", "The answer is 0 on the goal and nowhere else.", laws::zero, all},
      {"parity",
       "Only an alternating string with the right number of ones can be reached; it differs in an "
       "even number of places, and a swap mends at most two.",
       laws::parity, lines},
      {"axes-add",
       "On a solvable board the answer is the first column's plus the first row's, each taken as a "
       "board.",
       laws::axes_add, lines},
      {"verdict-kept", "An allowed swap never changes whether a board is solvable.",
       laws::verdict_kept, all},
      {"one-step", "An allowed swap changes the answer by at most 1.", laws::one_step, all},
      {"descent", "If the answer is positive, some allowed swap lowers it by 1.", laws::descent,
       all},
      {"symmetry", "Transposing, mirroring or inverting the whole puzzle keeps the answer.",
       laws::symmetry, all_and_nearest},
      {"diameter",
       "An axis of length k costs at most k/4 if k is even and k/2 if it is odd, rounded down, and "
       "some board costs that.",
       laws::diameter, only_classic},
      {"restriction",
       "Forbidding moves never improves the answer.",
       laws::restriction,
       {{classic, constrained, nearest}}},
      {"minimal",
       "The answer is the length of a shortest path to the goal in the graph of boards.",
       laws::minimal,
       {all.families, {.max_side = 8}}},
      {"replay", "The moves given are allowed, as many as the answer, and end where they claim to.",
       laws::replay, all_and_nearest},
      {"certified", "The checker accepts the solver's moves or obstruction.", laws::certified,
       all_and_nearest},
      {"checker-exact",
       "The checker accepts a claim, however it was altered, exactly when it is true.",
       laws::checker_exact, all},
      {"nearest-zero",
       "No wrong cell stays exactly when the board is solvable, and then the swaps are its usual "
       "answer.",
       laws::nearest_zero,
       {{nearest}}},
      {"nearest-kept",
       "An allowed swap keeps the fewest wrong cells, and a flipped cell changes them by at most "
       "1.",
       laws::nearest_kept,
       {{nearest}}},
      {"nearest-minimal",
       "The wrong cells, and then the swaps, are the fewest among all reachable boards.",
       laws::nearest_minimal,
       {{nearest}, {.max_side = 5}}},
      {"census",
       "Of the n x n boards, C(n, n/2)^2 / 2 are solvable if n is even, and 2 C(n, (n-1)/2)^2 if "
       "it is odd.",
       laws::census,
       {{classic}, {.max_side = 7, .square = true}},
       true},
  };
}

}  // namespace

std::span<const Invariant> catalogue() {
  static const std::vector<Invariant> invariants = make_catalogue();
  return invariants;
}

const Invariant& invariant_named(std::string_view name) {
  const auto found = std::ranges::find(catalogue(), name, &Invariant::name);
  if (found == catalogue().end()) {
    throw std::out_of_range("no invariant is called " + std::string(name));
  }
  return *found;
}

Domain domain_of(const Invariant& invariant, const Solver& solver) {
  Domain domain = invariant.domain;
  std::erase_if(domain.families, [&](Family family) { return !takes(solver, family); });
  domain.range.min_side = std::max(domain.range.min_side, solver.range.min_side);
  domain.range.max_side = std::min(domain.range.max_side, solver.range.max_side);
  domain.range.square = domain.range.square || solver.range.square;
  return domain;
}

bool applies(const Invariant& invariant, const Puzzle& puzzle) {
  const auto& families = invariant.domain.families;
  return std::ranges::find(families, family_of(puzzle)) != families.end() &&
         fits(invariant.domain.range, shape_of(puzzle.board));
}

std::size_t cases_for(const Invariant& invariant, std::size_t wanted) {
  return invariant.about_the_size ? std::min<std::size_t>(wanted, 30) : wanted;
}

Outcome hold(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle) {
  if (!applies(invariant, puzzle) || !takes(solver, family_of(puzzle))) {
    return vacuous();
  }
  try {
    return invariant.law(solver, puzzle);
  } catch (const std::exception& error) {
    return broken(std::string("the solver crashed: ") + error.what());
  }
}

}  // namespace chessboard::properties
