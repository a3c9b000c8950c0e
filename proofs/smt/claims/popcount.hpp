#pragma once

// All that a proof may know of an uninterpreted popcount. The same `statement` is proved on the
// adder tree and assumed elsewhere, and it is assumed only at the places for which it is proved.

#include <array>
#include <cstddef>
#include <cstdint>

#include "claims/puzzle.hpp"
#include "solver/kernel.hpp"

namespace chessboard::smt {

enum class Lemma : std::uint8_t { empty, flip, complement };

struct LemmaEntry {
  const char* name;
  std::size_t places;
};

/// Indexed by `Lemma`. Each is proved for every word, at each place below `places`.
inline constexpr std::array<LemmaEntry, 3> lemmas{{{"empty", 1}, {"flip", 64}, {"complement", 64}}};

inline constexpr std::array<std::uint64_t, 2> parities{0x5555'5555'5555'5555,
                                                       0xaaaa'aaaa'aaaa'aaaa};

template <class Word>
Truth<Word> statement(Lemma lemma, const Word& word, const Word& place) {
  using kernel::popcount;
  switch (lemma) {
    case Lemma::empty:  // Only zero has no ones.
      return (popcount(word) == 0U) == (word == 0U);
    case Lemma::flip:  // Flipping a bit moves the count by one.
      return popcount(word ^ (Word{1} << place)) ==
             select((word & (Word{1} << place)) != 0U, popcount(word) - 1U, popcount(word) + 1U);
    case Lemma::complement:
      break;
  }
  // Up to `place`, the ones and the zeros at even places number as many as those places; odd too.
  const Word zeros = ~word & (~Word{0} >> (63U - place));
  const Word ones = word & (~Word{0} >> (63U - place));
  return popcount(ones & parities[0]) + popcount(zeros & parities[0]) == (place + 2U) >> 1U &&
         popcount(ones & parities[1]) + popcount(zeros & parities[1]) == (place + 1U) >> 1U;
}

/// The harness that proves a lemma at one place.
template <class Harness, class Word = Harness::Word>
void lemma_holds(Harness& harness, Lemma lemma, std::size_t place) {
  harness.require(statement<Word>(lemma, any_line(harness, 64), place));
}

inline void recall(Symbolic& harness, Lemma lemma, Term word, Term place = 0) {
  const Formula proved = place < lemmas.at(static_cast<std::size_t>(lemma)).places;
  harness.lemmas = harness.lemmas && (!proved || statement(lemma, word, place));
}

}  // namespace chessboard::smt
