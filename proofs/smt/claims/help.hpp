#pragma once

// What Z3 is told so that it finishes. A mistake here can make a proof fail but not succeed: each
// lemma and each hint is proved before it counts, and each witness is checked to be a legal swap.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "claims/popcount.hpp"
#include "claims/puzzle.hpp"
#include "claims/shipped.hpp"

namespace chessboard::smt {

/// Ties the counts of a string to whether its even and odd places are all ones or all zeros.
inline void help_with_counts(Symbolic& harness, Term string, std::size_t length) {
  recall(harness, Lemma::complement, string, length - 1);
  for (const std::uint64_t parity : parities) {
    recall(harness, Lemma::empty, string & parity);
    recall(harness, Lemma::empty, ~string & places(length) & parity);
  }
}

/// Ties the counts of a string to its counts after a swap, which is two flips or none.
inline void help_with_flips(Symbolic& harness, Term string, const Swap<Term>& swap) {
  for (const std::uint64_t parity : parities) {
    recall(harness, Lemma::flip, string & parity, swap.a);
    recall(harness, Lemma::flip, (string ^ (Term{1} << swap.a)) & parity, swap.b);
  }
}

template <class Kernel>
void help_with_swap(Symbolic& harness, const OneAxis<Kernel>& /*subject*/, const Grid<Term>& grid,
                    const Swap<Term>& swap) {
  help_with_flips(harness, grid.rows[0], swap);
}

/// Takes the row test and the two axes one at a time, so that their cases add and do not multiply.
template <class Kernel>
void help_with_swap(Symbolic& harness, const WholeBoard<Kernel>& subject, const Grid<Term>& grid,
                    const Swap<Term>& swap) {
  const Grid<Term> after = swapped(grid, swap);
  const Axis other = swap.axis == Axis::rows ? Axis::columns : Axis::rows;
  const Term from = subject.cost(grid, swap.axis);
  const Term to = subject.cost(after, swap.axis);
  harness.hint(subject.passes(grid) == subject.passes(after));
  harness.hint(solvable(from) == solvable(to) &&
               (!solvable(from) || (to <= from + 1U && from <= to + 1U)));
  harness.hint(!subject.passes(grid) || subject.cost(grid, other) == subject.cost(after, other));
}

// Plain words need no help.
void help_with_counts(Concrete& /*harness*/, const auto&... /*rest*/) {}
void help_with_flips(Concrete& /*harness*/, const auto&... /*rest*/) {}
void help_with_swap(Concrete& /*harness*/, const auto&... /*rest*/) {}

/// The place of some one in the first `length` bits.
inline Term place_of_a_one(Term bits, std::size_t length) {
  Term found = 0;
  for (std::size_t place = 1; place < length; ++place) {
    found = select(bit(bits, place) == 1U, place, found);
  }
  return found;
}

/// Witnesses for `descent`: for each alternating string, a misplaced one with a misplaced zero.
inline std::vector<Swap<Term>> swaps_to_try(const Grid<Term>& grid, Axis axis) {
  const Term colours = grid.colours(axis);
  const std::size_t length = grid.lines(axis);
  std::vector<Swap<Term>> swaps;
  swaps.reserve(parities.size());
  for (const std::uint64_t goal : parities) {
    swaps.push_back(
        {axis, place_of_a_one(colours & ~goal, length), place_of_a_one(~colours & goal, length)});
  }
  return swaps;
}

/// On plain words, every swap: that the witnesses fail would not make a counterexample.
inline std::vector<Swap<std::uint64_t>> swaps_to_try(const Grid<std::uint64_t>& grid, Axis axis) {
  std::vector<Swap<std::uint64_t>> swaps;
  for (std::size_t b = 0; b < grid.lines(axis); ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      swaps.push_back({axis, a, b});
    }
  }
  return swaps;
}

}  // namespace chessboard::smt
