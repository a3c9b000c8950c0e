#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "engine/limits.hpp"

namespace chessboard::compiled {

/// What a variable stands for. Diagrams test the selectors first, and then the other variables from
/// the newest to the oldest.
enum class Role : std::uint8_t {
  selector,  ///< An input that says what the other inputs mean.
  input,
  choice,  ///< Something that the program may do either way. A proof covers both.
  guess,   ///< A choice that stands for a value which the engine has lost track of.
};

/// A value for every variable.
using Example = std::vector<bool>;

/// A decision diagram: a yes-or-no function of the variables. Read as a set, it has the inputs on
/// which it says yes. Equal sets are equal Diagrams.
class Diagram {
 public:
  Diagram(bool value = false) : node_(value ? 1 : 0) {}
  Diagram(const Diagram& other) : Diagram(Node{other.node_}) {}
  Diagram(Diagram&& other) noexcept : node_(std::exchange(other.node_, 0)) {}
  Diagram& operator=(Diagram other) noexcept {
    std::swap(node_, other.node_);
    return *this;
  }
  ~Diagram() {
    if (node_ > 1) {
      release();
    }
  }

  static Diagram variable(Role role = Role::input);

  [[nodiscard]] bool never() const { return node_ == 0; }
  [[nodiscard]] bool always() const { return node_ == 1; }
  [[nodiscard]] bool is_constant() const { return node_ < 2; }
  bool operator==(const Diagram&) const = default;

  /// A simpler diagram that agrees with this one inside `guard`; a constant, if one does.
  [[nodiscard]] Diagram within(const Diagram& guard) const {
    return node_ > 1 && guard.node_ > 1 ? simplified(guard) : *this;
  }
  /// The inputs that are in this set for all values of these variables, and for some.
  [[nodiscard]] std::pair<Diagram, Diagram> whatever_the(Role role) const;

  /// All the inputs that have the same selectors as some member of this set.
  [[nodiscard]] Diagram by_selectors_alone() const;

  /// A member of this set, which is not empty. The seed decides which.
  [[nodiscard]] Example example(std::uint64_t seed) const;
  [[nodiscard]] bool contains(const Example& example) const;
  /// In decimal, how many inputs are in this set, which must depend on nothing else.
  [[nodiscard]] std::string count() const;

  /// `yes` where the condition is true, and `no` elsewhere.
  friend Diagram select(const Diagram& condition, const Diagram& yes, const Diagram& no) {
    if (condition.always() || yes == no) {
      return yes;
    }
    return condition.never() ? no : condition.branch(yes, no);
  }
  friend Diagram operator~(const Diagram& a) { return select(a, false, true); }
  friend Diagram operator&(const Diagram& a, const Diagram& b) { return select(a, b, false); }
  friend Diagram operator|(const Diagram& a, const Diagram& b) { return select(a, true, b); }
  /// In `a` and not in `b`.
  friend Diagram operator-(const Diagram& a, const Diagram& b) { return select(b, false, a); }
  friend Diagram operator^(const Diagram& a, const Diagram& b) {
    if (a.never() || b.never()) {
      return a.never() ? b : a;
    }
    return a.differ(b);
  }

 private:
  struct Node {
    int number;
  };
  explicit Diagram(Node node) : node_(node.number) {
    if (node_ > 1) {
      retain();
    }
  }
  static Diagram result(int node);
  static Diagram simplify(int node, int guard);
  static Diagram simplify_anew(int node, int guard);
  void retain() const;
  void release() const;
  [[nodiscard]] Diagram branch(const Diagram& yes, const Diagram& no) const;
  [[nodiscard]] Diagram simplified(const Diagram& guard) const;
  [[nodiscard]] Diagram differ(const Diagram& other) const;

  int node_;
};

/// Starts on new inputs. Earlier diagrams lose their meaning.
void forget_variables(const Limits& limits = {});
/// Starts another run on the same inputs: choices and guesses are forgotten, and no work is done.
void begin_run();
[[nodiscard]] bool has_guessed();

/// Throws OutOfTime or TooLarge if one of the limits is passed. Operations on diagrams do so too.
void check_limits();
[[nodiscard]] double seconds_used();

/// While this lives, operations on diagrams throw Exceeded past Limits::work_on_guesses.
class Allowance {
 public:
  struct Exceeded {};
  Allowance();
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance();
};

}  // namespace chessboard::compiled
