#pragma once

// What Z3 is told so that it finishes. A mistake here can make a proof fail but not succeed: each
// lemma is proved before it counts, and each witness is checked to be a legal swap.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "claims/popcount.hpp"
#include "claims/puzzle.hpp"

namespace chessboard::smt {

/// Ties the counts of a line to whether its even and odd places are all ones or all zeros.
inline void help_with_counts(Symbolic& harness, Term line, std::size_t length) {
  recall(harness, Lemma::complement, line, length - 1);
  for (const std::uint64_t parity : parities) {
    recall(harness, Lemma::empty, line & parity);
    recall(harness, Lemma::empty, ~line & places(length) & parity);
  }
}

/// Ties the counts of a line to its counts after a swap, which is two flips or none.
inline void help_with_flips(Symbolic& harness, Term line, const Swap<Term>& swap) {
  for (const std::uint64_t parity : parities) {
    recall(harness, Lemma::flip, line & parity, swap.a);
    recall(harness, Lemma::flip, (line ^ (Term{1} << swap.a)) & parity, swap.b);
  }
}

// Plain words need no help.
void help_with_counts(Concrete& /*harness*/, const auto&... /*rest*/) {}
void help_with_flips(Concrete& /*harness*/, const auto&... /*rest*/) {}

/// The place of some one in the first `length` bits.
inline Term place_of_a_one(Term bits, std::size_t length) {
  Term found = 0;
  for (std::size_t place = 1; place < length; ++place) {
    found = select(bit(bits, place) == 1U, place, found);
  }
  return found;
}

/// Witnesses for `descent`: for each alternating line, a misplaced one with a misplaced zero.
inline std::vector<Swap<Term>> swaps_to_try(Term line, std::size_t length) {
  std::vector<Swap<Term>> swaps;
  swaps.reserve(parities.size());
  for (const std::uint64_t goal : parities) {
    swaps.push_back({place_of_a_one(line & ~goal, length), place_of_a_one(~line & goal, length)});
  }
  return swaps;
}

/// On plain words, every swap: that the witnesses fail would not make a counterexample.
inline std::vector<Swap<std::uint64_t>> swaps_to_try(std::uint64_t /*line*/, std::size_t length) {
  std::vector<Swap<std::uint64_t>> swaps;
  for (std::size_t b = 0; b < length; ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      swaps.push_back({a, b});
    }
  }
  return swaps;
}

}  // namespace chessboard::smt
