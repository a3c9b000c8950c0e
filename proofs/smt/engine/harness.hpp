#pragma once

// What a harness talks to. A harness is a template that takes inputs, assumes, calls and requires.
// On `Symbolic` it builds the queries; on `Concrete` it runs again on the values that Z3 found.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/symbolic.hpp"

namespace chessboard::smt {

struct Symbolic {
  using Word = Term;

  [[nodiscard]] Word any(std::size_t bits) const { return session->variable(bits); }
  void assume(Formula condition) { assumed = assumed && condition; }
  /// Each call is one query.
  void require(Formula condition) { required.push_back(condition); }

  Session* session;
  Formula assumed = true;
  Formula lemmas = true;  ///< Only `recall` in popcount.hpp adds to it.
  std::vector<Formula> required{};
};

struct Concrete {
  using Word = std::uint64_t;

  Word any(std::size_t /*bits*/) { return values.at(taken++); }
  void assume(bool condition) { assumed = assumed && condition; }
  void require(bool condition) { held = held && condition; }

  std::vector<Word> values;
  std::size_t taken = 0;
  bool assumed = true;
  bool held = true;
  std::string story{};
};

/// Adds a line to the report of a counterexample.
inline void show(Concrete& harness, const std::string& label, const std::string& text) {
  harness.story += "  " + label + ": " + text + "\n";
}
inline void show(Concrete& harness, const std::string& label, std::uint64_t number) {
  show(harness, label, std::to_string(static_cast<std::int64_t>(number)));
}
template <class Value>
void show(Symbolic& /*harness*/, const std::string& /*label*/, const Value& /*value*/) {}

}  // namespace chessboard::smt
