#pragma once

// The four invariants that make the answer a shortest distance. `Kernel` is `Shipped`, or a faulty
// one. The `help_with` lines speed Z3 up and assume nothing that is not proved.

#include <string>
#include <vector>

#include "claims/help.hpp"
#include "claims/puzzle.hpp"
#include "engine/prover.hpp"
#include "solver/kernel.hpp"

namespace chessboard::smt {

struct Shipped {
  template <class Word>
  static Word answer(const Word& line, std::size_t length) {
    return kernel::axis_swaps<Word>(kernel::tally(line), length);
  }
};

template <class Word>
Truth<Word> solvable(const Word& answer) {
  return answer != kernel::impossible;
}

/// No swap changes whether a line is solvable.
template <class Kernel, class Harness>
void verdict_kept(Harness& harness, std::size_t length) {
  const auto line = any_line(harness, length);
  const auto swap = any_swap(harness, length);
  help_with_flips(harness, line, swap);

  const auto before = Kernel::answer(line, length);
  const auto after = Kernel::answer(swapped(line, swap), length);

  show(harness, "answer", before);
  show(harness, "after the swap", after);
  harness.require(solvable(before) == solvable(after));
}

/// The answer is 0 exactly on a line that alternates.
template <class Kernel, class Harness>
void zero(Harness& harness, std::size_t length) {
  const auto line = any_line(harness, length);
  help_with_counts(harness, line, length);

  const auto answer = Kernel::answer(line, length);

  show(harness, "answer", answer);
  harness.require((answer == 0U) == alternates(line, length));
}

/// A swap changes the answer of a solvable line by at most 1.
template <class Kernel, class Harness>
void one_step(Harness& harness, std::size_t length) {
  const auto line = any_line(harness, length);
  const auto swap = any_swap(harness, length);
  help_with_flips(harness, line, swap);

  const auto before = Kernel::answer(line, length);
  const auto after = Kernel::answer(swapped(line, swap), length);
  harness.assume(solvable(before));

  show(harness, "answer", before);
  show(harness, "after the swap", after);
  harness.require(solvable(after) && after <= before + 1U && before <= after + 1U);
}

/// Where the answer is positive, some swap lowers it by 1.
template <class Kernel, class Harness>
void descent(Harness& harness, std::size_t length) {
  const auto line = any_line(harness, length);
  help_with_counts(harness, line, length);

  const auto before = Kernel::answer(line, length);
  harness.assume(solvable(before));
  // Up to 2 cells no answer is positive, and assuming one would leave nothing to prove.
  if (length > 2) {
    harness.assume(before != 0U);
  }

  auto descends = before == 0U;
  for (const auto& swap : swaps_to_try(line, length)) {
    help_with_flips(harness, line, swap);
    const auto after = Kernel::answer(swapped(line, swap), length);
    descends = descends || (swap.a < length && swap.b < length && after == before - 1U);
  }
  show(harness, "answer", before);
  harness.require(descends);
}

template <class Kernel>
std::vector<Claim> invariants_of(std::size_t length) {
  std::vector<Claim> claims;
  const auto add = [&](const char* name, auto harness) {
    claims.emplace_back(name, "an axis of " + std::to_string(length), Counting::uninterpreted,
                        harness);
  };
  add("zero", [=](auto& harness) { zero<Kernel>(harness, length); });
  add("verdict-kept", [=](auto& harness) { verdict_kept<Kernel>(harness, length); });
  add("one-step", [=](auto& harness) { one_step<Kernel>(harness, length); });
  add("descent", [=](auto& harness) { descent<Kernel>(harness, length); });
  return claims;
}

}  // namespace chessboard::smt
