#pragma once

// The rules, for one line: the goal and a swap. Nothing here knows of the kernel.

#include <cstddef>
#include <cstdint>
#include <string>

#include "engine/harness.hpp"

namespace chessboard::smt {

/// The first `length` places of a word, for 1 to 64.
constexpr std::uint64_t places(std::size_t length) { return ~std::uint64_t{0} >> (64 - length); }

template <class Word, class Place>
Word bit(const Word& word, const Place& place) {
  return (word >> place) & 1U;
}

/// No two neighbours are equal.
template <class Word>
Truth<Word> alternates(const Word& line, std::size_t length) {
  Truth<Word> differ = true;
  for (std::size_t place = 1; place < length; ++place) {
    differ = differ && bit(line, place) != bit(line, place - 1);
  }
  return differ;
}

/// Exchanges places `a` and `b`. They may be the same place.
template <class Word>
struct Swap {
  Word a;
  Word b;
};

/// Exchanging two bits flips both if they differ.
template <class Word>
Word swapped(const Word& line, const Swap<Word>& swap) {
  const Word at_a = Word{1} << swap.a;
  const Word at_b = Word{1} << swap.b;
  return select(((line & at_a) == 0U) == ((line & at_b) == 0U), line, line ^ at_a ^ at_b);
}

/// In the form that `chessboard solve` reads.
inline void show_line(Concrete& harness, std::uint64_t line, std::size_t length) {
  std::string text;
  for (std::size_t place = 0; place < length; ++place) {
    text += (place == 0 ? "[[" : ",") + std::to_string(bit(line, place));
  }
  show(harness, "board", text + "]]");
}
inline void show_line(Symbolic& /*harness*/, Term /*line*/, std::size_t /*length*/) {}

/// Cell c is bit c, and there are zeros past the last.
template <class Harness, class Word = Harness::Word>
Word any_line(Harness& harness, std::size_t length) {
  const Word line = harness.any(length);
  show_line(harness, line, length);
  return line;
}

template <class Harness, class Word = Harness::Word>
Swap<Word> any_swap(Harness& harness, std::size_t length) {
  const Word a = harness.any(6);  // enough for 64 places
  const Word b = harness.any(6);
  harness.assume(a <= b && b < length);  // the other order gives the same swap
  show(harness, "swap columns", a);
  show(harness, "and", b);
  return {a, b};
}

}  // namespace chessboard::smt
