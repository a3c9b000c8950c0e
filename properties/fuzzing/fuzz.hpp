#pragma once

// The parts of a fuzz target: decode the bytes, hold the solver to invariants, report a finding.

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "properties/fuzzing/decode.hpp"
#include "properties/invariants/examine.hpp"

namespace chessboard::properties {

/// One input to a fuzz target, as a puzzle for a solver. A check that fails does not return.
class FuzzCase {
 public:
  /// Of the domain, it uses what the solver takes. If that is nothing, the case checks nothing.
  FuzzCase(std::string_view target, const Solver& solver, Domain domain, Bytes bytes);

  /// Every invariant about any solver that applies. Only a board's size ever leaves one out.
  void hold_every_invariant() const;
  /// These invariants, which may be about the library alone.
  void hold(std::initializer_list<std::string_view> names) const;
  /// The outcome of a check that the target made itself.
  void expect(std::string_view invariant, const Outcome& outcome) const;

  /// Nothing if the solver takes no puzzle of the domain.
  [[nodiscard]] const std::optional<Puzzle>& puzzle() const { return puzzle_; }

 private:
  void hold(const Invariant& invariant) const;

  const Solver* solver_;
  std::optional<Puzzle> puzzle_;
  CaseClass class_;
};

/// Prints the report, hands it to `./run`, and aborts. The invariant's name may be empty.
[[noreturn]] void report_finding(const std::string& report, std::string_view invariant = "");

/// The puzzle and its right answer as JSON, in the form of the files in fuzz/findings.
std::string as_kept_finding(const Puzzle& puzzle);

}  // namespace chessboard::properties
