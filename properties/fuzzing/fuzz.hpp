#pragma once

// The parts of a fuzz target: decode the bytes, put the puzzle to checks, report a finding.

#include <span>
#include <string>
#include <string_view>

#include "properties/core/memory.hpp"
#include "properties/core/records.hpp"
#include "properties/fuzzing/bytes.hpp"

namespace chessboard::properties {

/// One input to a fuzz target, as a puzzle. A check that fails does not return.
class FuzzCase {
 public:
  FuzzCase(std::string_view target, const FuzzDomain& domain, Bytes bytes);

  /// Only a board's size ever leaves one out.
  void try_each(std::span<const Check> checks) const;
  /// The outcome of a part of the check that the target has run itself.
  void expect(const Check& check, const Outcome& outcome) const;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

 private:
  Memory memory_;
  Puzzle puzzle_;
  CaseClass class_;
};

/// Prints the report, hands it to `./run`, and aborts.
[[noreturn]] void report_finding(const std::string& report);

}  // namespace chessboard::properties
