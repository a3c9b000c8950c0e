#include "engine/diagram.hpp"

#include <bdd.h>

#include <array>
#include <ctime>
#include <optional>
#include <random>
#include <unordered_map>

#include <boost/multiprecision/cpp_int.hpp>

namespace chessboard::compiled {
namespace {

constexpr int most_variables = 40'000;

/// BuDDy tests the lowest number first. Selectors count up from 0, and the rest down from the end.
struct Variables {
  int selectors = 0;
  int newest_input = most_variables;
  int newest = most_variables;
  bool has_guess = false;
  std::array<Role, most_variables> roles{};
};

struct Simplified {
  int node;
  int guard;
  int result;
};

/// Until the next collection of garbage.
std::array<Simplified, 1U << 17U> simplified_before;
Variables variables;
Limits allowed;
std::int64_t work_before = 0;
std::optional<std::int64_t> allowance_ends;
std::int64_t steps = 0;

std::int64_t nodes_made() {
  bddStat statistics{};
  bdd_stats(&statistics);
  return statistics.produced;
}

/// An operation that overflows BuDDy's cache may go on for hours, and make no node.
std::int64_t work_done() { return nodes_made() + (steps / 8); }

void check_allowance() {
  if (allowance_ends && work_done() > *allowance_ends) {
    throw Allowance::Exceeded{};
  }
}

void after_collecting(int before, bddGbcStat* table) {
  if (before == 0) {
    simplified_before.fill({});
    if (table->nodes - table->freenodes > allowed.nodes) {
      throw TooLarge("its decision diagrams grew past the limit on memory");
    }
    check_limits();
  }
}

bool start_buddy() {
  bdd_init(1'500'000, 100'000);
  bdd_setcacheratio(6);
  bdd_setmaxincrease(4'000'000);
  bdd_setminfreenodes(50);
  bdd_setvarnum(most_variables);
  bdd_gbc_hook(after_collecting);
  bdd_error_hook(
      [](int code) { throw TooLarge(std::string("BuDDy failed: ") + bdd_errstring(code)); });
  // BuDDy 2.4 collects garbage with unwritten slots on its stack, and can crash on them. One
  // operation of the greatest depth writes them all.
  bdd deepest = bddtrue;
  for (int variable = most_variables; variable-- > 0;) {
    deepest &= bdd_ithvar(variable);
  }
  return (!deepest).id() != deepest.id();
}

}  // namespace

// BuDDy has no hook inside an operation. So the linker sends each of its steps through here.
// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker's names.
extern "C" int __real_bdd_makenode(unsigned level, int low, int high);
extern "C" int __wrap_bdd_makenode(unsigned level, int low, int high) {
  if (++steps % 65'536 == 0) {
    check_limits();
    check_allowance();
  }
  return __real_bdd_makenode(level, low, high);
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)

Diagram Diagram::variable(Role role) {
  if (variables.selectors == variables.newest) {
    throw TooLarge("it needs more than " + std::to_string(most_variables) + " unknown bits");
  }
  const int number = role == Role::selector ? variables.selectors++ : --variables.newest;
  variables.roles[static_cast<std::size_t>(number)] = role;
  variables.newest_input = role == Role::input ? number : variables.newest_input;
  variables.has_guess = variables.has_guess || role == Role::guess;
  return Diagram(Node{bdd_ithvar(number).id()});
}

void Diagram::retain() const { bdd_addref(node_); }
void Diagram::release() const { bdd_delref(node_); }

Diagram Diagram::result(int node) {
  check_allowance();
  return Diagram(Node{node});
}

Diagram Diagram::branch(const Diagram& yes, const Diagram& no) const {
  if (no.never() || no == *this) {
    return yes.always() ? *this : result(bdd_and(node_, yes.node_));
  }
  if (yes.always() || yes == *this) {
    return result(bdd_or(node_, no.node_));
  }
  return result(bdd_ite(node_, yes.node_, no.node_));
}

Diagram Diagram::differ(const Diagram& other) const { return result(bdd_xor(node_, other.node_)); }

// BuDDy's own `simplify` first removes from the guard each variable that this diagram does not
// test, which can take far longer than all else. Here both values of such a variable must agree
// instead.
Diagram Diagram::simplified(const Diagram& guard) const {
  return result(simplify(node_, guard.node_).node_);
}

Diagram Diagram::simplify(int node, int guard) {
  if (node < 2 || guard == 1 || node == guard) {
    return node == guard ? Diagram(true) : Diagram(Node{node});
  }
  Simplified& known = simplified_before[((static_cast<std::size_t>(node) * 40'503) +
                                         static_cast<std::size_t>(guard)) %
                                        simplified_before.size()];
  if (known.node == node && known.guard == guard) {
    return Diagram(Node{known.result});
  }
  Diagram simpler = simplify_anew(node, guard);
  known = {node, guard, simpler.node_};
  return simpler;
}

Diagram Diagram::simplify_anew(int node, int guard) {
  const int variable = bdd_var(node);
  int rest = guard;
  for (; rest != 1 && bdd_var(rest) < variable; rest = bdd_low(rest) + bdd_high(rest)) {
    if (bdd_low(rest) != 0 && bdd_high(rest) != 0) {
      const Diagram one = simplify(node, bdd_low(rest));
      return one.node_ == node || simplify(node, bdd_high(rest)) == one ? one : Diagram(Node{node});
    }
  }
  const bool is_tested = rest != 1 && bdd_var(rest) == variable;
  const int if_no = is_tested ? bdd_low(rest) : rest;
  const int if_yes = is_tested ? bdd_high(rest) : rest;
  if (if_no == 0 || if_yes == 0) {
    return if_no == 0 ? simplify(bdd_high(node), if_yes) : simplify(bdd_low(node), if_no);
  }
  const Diagram no = simplify(bdd_low(node), if_no);
  const Diagram yes = simplify(bdd_high(node), if_yes);
  if (no.node_ == bdd_low(node) && yes.node_ == bdd_high(node)) {
    return Diagram(Node{node});
  }
  return select(Diagram(Node{bdd_ithvar(variable).id()}), yes, no);
}

// BuDDy's own quantifiers take time for each variable of the set, and there may be thousands.
std::pair<Diagram, Diagram> Diagram::whatever_the(Role role) const {
  using Bounds = std::pair<Diagram, Diagram>;
  std::unordered_map<int, Bounds> known;
  const auto bounds_of = [&](const auto& self, int node) -> Bounds {
    if (node < 2 || bdd_var(node) >= variables.newest_input) {
      return {Diagram(Node{node}), Diagram(Node{node})};
    }
    if (const auto found = known.find(node); found != known.end()) {
      return found->second;
    }
    const auto [all_no, some_no] = self(self, bdd_low(node));
    const auto [all_yes, some_yes] = self(self, bdd_high(node));
    const Diagram test(Node{bdd_ithvar(bdd_var(node)).id()});
    return known[node] =
               variables.roles[static_cast<std::size_t>(bdd_var(node))] == role
                   ? Bounds{all_yes & all_no, some_yes | some_no}
                   : Bounds{select(test, all_yes, all_no), select(test, some_yes, some_no)};
  };
  return bounds_of(bounds_of, node_);
}

Diagram Diagram::by_selectors_alone() const {
  if (is_constant() || bdd_var(node_) >= variables.selectors) {
    return !never();
  }
  return select(Diagram(Node{bdd_ithvar(bdd_var(node_)).id()}),
                Diagram(Node{bdd_high(node_)}).by_selectors_alone(),
                Diagram(Node{bdd_low(node_)}).by_selectors_alone());
}

Example Diagram::example(std::uint64_t seed) const {
  std::mt19937_64 dice(seed);
  Example values(most_variables);
  for (int number = 0; number < most_variables; ++number) {
    number = number == variables.selectors ? variables.newest : number;
    if (number < most_variables) {
      values[static_cast<std::size_t>(number)] = dice() % 2 == 0;
    }
  }
  for (int node = node_; node > 1;) {
    auto value = values[static_cast<std::size_t>(bdd_var(node))];
    value = bdd_low(node) == 0 || (value && bdd_high(node) != 0);
    node = value ? bdd_high(node) : bdd_low(node);
  }
  return values;
}

bool Diagram::contains(const Example& example) const {
  int node = node_;
  while (node > 1) {
    node = example[static_cast<std::size_t>(bdd_var(node))] ? bdd_high(node) : bdd_low(node);
  }
  return node == 1;
}

// BuDDy counts in doubles, which are not exact.
std::string Diagram::count() const {
  using Number = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;
  const int inputs = variables.selectors + most_variables - variables.newest_input;
  std::unordered_map<int, Number> known{{0, 0}, {1, Number(1) << inputs}};
  const auto inputs_from = [&](const auto& self, int node) -> Number {
    if (!known.contains(node)) {  // Each test halves the inputs.
      known.emplace(node, (self(self, bdd_low(node)) + self(self, bdd_high(node))) / 2);
    }
    return known.at(node);
  };
  return inputs_from(inputs_from, node_).str();
}

void forget_variables(const Limits& limits) {
  [[maybe_unused]] static const bool started = start_buddy();
  variables.selectors = 0;
  variables.newest_input = most_variables;
  allowed = limits;
  begin_run();
}

void begin_run() {
  variables.newest = variables.newest_input;
  variables.has_guess = false;
  work_before = work_done();
}

bool has_guessed() { return variables.has_guess; }

double seconds_used() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void check_limits() {
  if (seconds_used() > allowed.seconds) {
    throw OutOfTime();
  }
  if (work_done() - work_before > allowed.work) {
    throw TooLarge("its decision diagrams take too much work");
  }
}

Allowance::Allowance() { allowance_ends = work_done() + allowed.work_on_guesses; }
Allowance::~Allowance() { allowance_ends.reset(); }

}  // namespace chessboard::compiled
