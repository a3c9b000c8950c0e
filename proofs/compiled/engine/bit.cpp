#include "engine/bit.hpp"

namespace chessboard::compiled {
namespace {

/// The result of AND or OR. The doubt of each operand counts where the other lets it through.
Bit gate(Diagram value, const Bit& a, const Diagram& a_counts, const Bit& b,
         const Diagram& b_counts) {
  return {std::move(value), (a.opaque & a_counts) | (b.opaque & b_counts),
          (a.unset & a_counts) | (b.unset & b_counts)};
}

}  // namespace

Bit::Bit(Diagram ones, Diagram where_opaque, Diagram where_unset)
    : value(where_opaque.always() || where_unset.always() ? Diagram(false) : std::move(ones)),
      opaque(std::move(where_opaque)),
      unset(std::move(where_unset)) {}

Bit Bit::within(const Diagram& guard) const {
  return {value.within(guard), opaque.within(guard), unset.within(guard)};
}

Bit Bit::settled() const {
  return opaque.never() ? *this
                        : Bit(select(opaque, Diagram::variable(Role::guess), value), false, unset);
}

Bit Bit::without_guesses() const {
  const auto [all, some] = value.whatever_the(Role::guess);
  return {all, opaque.whatever_the(Role::guess).second | (some - all), unset};
}

Bit operator~(const Bit& a) { return {~a.value, a.opaque, a.unset}; }

Bit operator&(const Bit& a, const Bit& b) {
  if (a.is_constant() || b.is_constant()) {
    return a.always() || b.never() ? b : a;
  }
  if (a.is_exact() && b.is_exact()) {
    return a.value & b.value;
  }
  return gate(a.value & b.value, a, b.possibly(), b, a.possibly());
}

Bit operator|(const Bit& a, const Bit& b) {
  if (a.is_constant() || b.is_constant()) {
    return a.never() || b.always() ? b : a;
  }
  if (a.is_exact() && b.is_exact()) {
    return a.value | b.value;
  }
  return gate(a.value | b.value, a, ~b.surely(), b, ~a.surely());
}

Bit operator^(const Bit& a, const Bit& b) {
  return {a.value ^ b.value, a.opaque | b.opaque, a.unset | b.unset};
}

Bit select(const Bit& condition, const Bit& yes, const Bit& no) {
  const Diagram& test = condition.value;
  Diagram value = select(test, yes.value, no.value);
  if (condition.is_exact()) {
    return {std::move(value), select(test, yes.opaque, no.opaque),
            select(test, yes.unset, no.unset)};
  }
  const Diagram matters = (yes ^ no).possibly();
  const auto spread = [&](Diagram Bit::* kind) {
    return select(condition.doubt(), (condition.*kind & matters) | yes.*kind | no.*kind,
                  select(test, yes.*kind, no.*kind));
  };
  return {std::move(value), spread(&Bit::opaque), spread(&Bit::unset)};
}

Bit majority(const Bit& a, const Bit& b, const Bit& c) {
  if (a.is_constant()) {
    return a.always() ? b | c : b & c;
  }
  if (b.is_constant() || c.is_constant()) {
    return majority(b, c, a);
  }
  if (a.is_exact() && b.is_exact() && c.is_exact()) {
    return select(a.value ^ b.value, c.value, a.value);
  }
  return (a & b) | (c & (a | b));
}

}  // namespace chessboard::compiled
