#pragma once

// The four invariants that make the answer a shortest distance. `Subject` is `OneAxis` or
// `WholeBoard`; the `help_with` lines speed Z3 up and assume nothing that is not proved.

#include <string>
#include <vector>

#include "claims/help.hpp"
#include "claims/puzzle.hpp"
#include "claims/shipped.hpp"
#include "engine/prover.hpp"

namespace chessboard::smt {

/// No swap changes whether a board is solvable.
template <class Harness, class Subject>
void verdict_kept(Harness& harness, const Subject& subject, Axis axis) {
  const auto grid = any_grid(harness, subject.rows, subject.columns);
  const auto swap = any_swap(harness, axis, grid.lines(axis));
  help_with_swap(harness, subject, grid, swap);

  const auto before = subject.answer(grid);
  const auto after = subject.answer(swapped(grid, swap));

  show(harness, "answer", before);
  show(harness, "after the swap", after);
  harness.require(solvable(before) == solvable(after));
}

/// The answer is 0 exactly on a chessboard.
template <class Harness, class Subject>
void zero(Harness& harness, const Subject& subject) {
  const auto grid = any_grid(harness, subject.rows, subject.columns);
  help_with_counts(harness, grid.rows[0], grid.columns);

  const auto answer = subject.answer(grid);

  show(harness, "answer", answer);
  harness.require((answer == 0U) == is_chessboard(grid));
}

/// A swap changes the answer of a solvable board by at most 1.
template <class Harness, class Subject>
void one_step(Harness& harness, const Subject& subject, Axis axis) {
  const auto grid = any_grid(harness, subject.rows, subject.columns);
  const auto swap = any_swap(harness, axis, grid.lines(axis));
  help_with_swap(harness, subject, grid, swap);

  const auto before = subject.answer(grid);
  const auto after = subject.answer(swapped(grid, swap));
  harness.assume(solvable(before));

  show(harness, "answer", before);
  show(harness, "after the swap", after);
  harness.require(solvable(after) && after <= before + 1U && before <= after + 1U);
}

/// Where the answer is positive, some swap lowers it by 1.
template <class Harness, class Subject>
void descent(Harness& harness, const Subject& subject) {
  const auto grid = any_grid(harness, subject.rows, subject.columns);
  help_with_counts(harness, grid.rows[0], grid.columns);

  const auto before = subject.answer(grid);
  harness.assume(solvable(before));
  // Up to 2 x 2 no answer is positive, and assuming one would leave nothing to prove.
  if (subject.rows > 2 || subject.columns > 2) {
    harness.assume(before != 0U);
  }

  auto descends = before == 0U;
  for (const Axis axis : subject.axes()) {
    for (const auto& swap : swaps_to_try(grid, axis)) {
      help_with_flips(harness, grid.colours(axis), swap);
      const auto after = subject.answer(swapped(grid, swap));
      descends = descends || (is_legal(swap, grid) && after == before - 1U);
    }
  }
  show(harness, "answer", before);
  harness.require(descends);
}

template <class Subject>
std::vector<Claim> invariants_of(const Subject& subject) {
  std::vector<Claim> claims;
  const auto add = [&](const char* name, const std::string& detail, auto harness) {
    claims.emplace_back(name, subject.name() + detail, Subject::counting, harness);
  };
  add("zero", "", [=](auto& harness) { zero(harness, subject); });
  for (const Axis axis : subject.axes()) {
    const std::string detail = ", swapping " + name_of(axis);
    add("verdict-kept", detail, [=](auto& harness) { verdict_kept(harness, subject, axis); });
    add("one-step", detail, [=](auto& harness) { one_step(harness, subject, axis); });
  }
  add("descent", "", [=](auto& harness) { descent(harness, subject); });
  return claims;
}

}  // namespace chessboard::smt
