#pragma once

#include <concepts>
#include <utility>

#include "engine/diagram.hpp"

namespace chessboard::compiled {

/// One bit of a running program, for all inputs at once. On each input it is 0, 1, or in doubt.
///
/// Doubt spreads to whatever depends on it, and no further: 0 AND anything is 0. So it can cost a
/// proof, and can never give a false one.
struct Bit {
  Bit() = default;
  Bit(std::same_as<bool> auto constant) : value(constant) {}
  Bit(Diagram ones) : value(std::move(ones)) {}
  Bit(Diagram ones, Diagram where_opaque, Diagram where_unset);

  /// It means nothing where there is doubt.
  Diagram value;
  /// Where the engine does not track it, so that it may be anything.
  Diagram opaque;
  /// Where it comes of memory or a register that was never written.
  Diagram unset;

  [[nodiscard]] bool is_exact() const { return opaque.never() && unset.never(); }
  [[nodiscard]] bool is_constant() const { return value.is_constant() && is_exact(); }
  [[nodiscard]] bool never() const { return value.never() && is_exact(); }
  [[nodiscard]] bool always() const { return value.always() && is_exact(); }
  [[nodiscard]] Diagram doubt() const { return opaque | unset; }
  [[nodiscard]] Diagram surely() const { return value - doubt(); }
  [[nodiscard]] Diagram possibly() const { return value | doubt(); }
  bool operator==(const Bit&) const = default;

  [[nodiscard]] Bit within(const Diagram& guard) const;
  /// With a new guess wherever it is opaque.
  [[nodiscard]] Bit settled() const;
  /// Opaque wherever it depends on a guess.
  [[nodiscard]] Bit without_guesses() const;
};

Bit operator~(const Bit& a);
Bit operator&(const Bit& a, const Bit& b);
Bit operator|(const Bit& a, const Bit& b);
Bit operator^(const Bit& a, const Bit& b);
Bit select(const Bit& condition, const Bit& yes, const Bit& no);
/// Whether at least two are 1.
Bit majority(const Bit& a, const Bit& b, const Bit& c);

}  // namespace chessboard::compiled
