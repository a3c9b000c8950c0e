#pragma once

#include <cstdint>
#include <limits>
#include <utility>

#include <llvm/ADT/APInt.h>

namespace chessboard::compiled {

/// One bit of a running program, for all inputs at once: a decision diagram over the variables of
/// the run. Read as a set, it holds the inputs on which the bit is 1. Equal sets are equal Bits.
///
/// A bit may instead be *opaque*, which stands for any diagram at all. Whatever depends on it is
/// opaque too, so it can cost a proof, and can never give a false one.
class Bit {
 public:
  Bit(bool value = false) : node_(value ? 1 : 0) {}
  Bit(const Bit& other) : Bit(other.node_, Held{}) {}
  Bit(Bit&& other) noexcept : node_(std::exchange(other.node_, 0)) {}
  Bit& operator=(Bit other) noexcept {
    std::swap(node_, other.node_);
    return *this;
  }
  ~Bit() {
    if (node_ > 1) {
      release();
    }
  }

  // Each makes a new variable. Diagrams test the inputs and choices that were made last first.
  static Bit input();
  /// For what the program may do either way.
  static Bit choice();
  /// A choice that stands for something opaque.
  static Bit guess();
  /// For memory that was never written.
  static Bit garbage();
  static Bit opaque() { return {-1, Held{}}; }

  [[nodiscard]] bool never() const { return node_ == 0; }
  [[nodiscard]] bool always() const { return node_ == 1; }
  [[nodiscard]] bool is_constant() const { return never() || always(); }
  [[nodiscard]] bool is_opaque() const { return node_ < 0; }
  [[nodiscard]] bool depends_on_garbage() const;
  /// Whether the last variable made, of those that it depends on, is a guess.
  [[nodiscard]] bool hangs_on_guess() const;
  bool operator==(const Bit&) const = default;

  /// Itself, or a new guess if it is opaque.
  [[nodiscard]] Bit settled() const { return is_opaque() ? guess() : *this; }
  /// A simpler bit that agrees with this one inside `guard`; a constant, if one does.
  [[nodiscard]] Bit within(const Bit& guard) const;
  /// The inputs that are in this set whatever the choices and the garbage.
  [[nodiscard]] Bit for_certain() const;
  /// One member of this set, which is not empty, with a value for every variable.
  [[nodiscard]] Bit example() const;
  /// How many inputs are in this set, which must depend on nothing else.
  [[nodiscard]] llvm::APInt count() const;

  /// `yes` where the condition holds, and `no` elsewhere.
  friend Bit select(const Bit& condition, const Bit& yes, const Bit& no) {
    if (condition.always() || yes == no) {
      return yes;
    }
    return condition.never() ? no : condition.branch(yes, no);
  }
  friend Bit operator~(const Bit& a) { return select(a, false, true); }
  friend Bit operator&(const Bit& a, const Bit& b) { return select(a, b, false); }
  friend Bit operator|(const Bit& a, const Bit& b) { return select(a, true, b); }
  friend Bit operator^(const Bit& a, const Bit& b) {
    if (a.never() || b.never()) {
      return a.never() ? b : a;
    }
    return a.differ(b);
  }
  /// In `a` and not in `b`.
  friend Bit operator-(const Bit& a, const Bit& b) { return select(b, false, a); }

 private:
  struct Held {};
  Bit(int node, Held /*tag*/) : node_(node) {
    if (node_ > 1) {
      hold();
    }
  }
  void hold() const;
  void release() const;
  [[nodiscard]] Bit branch(const Bit& yes, const Bit& no) const;
  [[nodiscard]] Bit differ(const Bit& other) const;

  int node_;
};

struct Budget {
  double seconds = 1e9;     ///< Of processor time, since the program began.
  int nodes = 100'000'000;  ///< Of diagrams, at one time.
  std::int64_t work = std::numeric_limits<std::int64_t>::max();  ///< Nodes made in this run.
};

/// Forgets all variables. No Bit of an earlier run may be used afterwards.
void begin_run(const Budget& budget = {});

/// Throws Unknown if the time is up, and TooLarge if the work is.
void check_budget();

/// The processor time that this program has used.
double seconds_used();

}  // namespace chessboard::compiled
