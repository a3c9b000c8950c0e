#include "engine/bit.hpp"

#include <bdd.h>

#include <algorithm>
#include <bitset>
#include <ctime>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/unknown.hpp"

namespace chessboard::compiled {
namespace {

// Garbage takes variables from 0 up, and the rest from the far end down. A diagram tests the
// lowest first, so it depends on garbage exactly if its root does.
constexpr int variable_limit = 50'000;

struct Variables {
  int garbage = 0;
  int lowest_other = variable_limit;
  std::vector<int> inputs;
  std::vector<int> others;
  std::bitset<variable_limit> guesses;
};

Variables variables;
Budget allowed;
std::int64_t nodes_before = 0;

std::int64_t nodes_made() {
  bddStat statistics{};
  bdd_stats(&statistics);
  return statistics.produced;
}

int take_variable(bool garbage, std::vector<int>& kind) {
  if (variables.garbage == variables.lowest_other) {
    throw TooLarge("it needs more than " + std::to_string(variable_limit) + " unknown bits");
  }
  kind.push_back(garbage ? variables.garbage++ : --variables.lowest_other);
  return bdd_ithvar(kind.back()).id();
}

void after_collecting(int before, bddGbcStat* table) {
  if (before == 0) {
    if (table->nodes - table->freenodes > allowed.nodes) {
      throw TooLarge("its decision diagrams grew past the limit on memory");
    }
    check_budget();
  }
}

bool start_buddy() {
  bdd_init(1'000'000, 100'000);
  bdd_setcacheratio(8);
  bdd_setmaxincrease(16'000'000);
  bdd_setminfreenodes(40);
  bdd_setvarnum(variable_limit);
  bdd_gbc_hook(after_collecting);
  bdd_error_hook(
      [](int code) { throw Unknown(std::string("BuDDy failed: ") + bdd_errstring(code)); });
  // BuDDy 2.4 collects garbage with unwritten slots on its stack, and can crash on them. One
  // operation of the greatest depth writes them all.
  bdd deepest = bddtrue;
  for (int variable = variable_limit; variable-- > 0;) {
    deepest &= bdd_ithvar(variable);
  }
  return (!deepest).id() != deepest.id();
}

bdd set_of(std::vector<int> members) {
  std::ranges::sort(members);
  return bdd_makeset(members.data(), static_cast<int>(members.size()));
}

/// How many of 2^(width - 1) inputs lead from this node to "true". Each test halves them.
llvm::APInt inputs_from(int node, unsigned width, std::unordered_map<int, llvm::APInt>& known) {
  if (node < 2) {
    return llvm::APInt(width, static_cast<std::uint64_t>(node)) << (width - 1);
  }
  if (!known.contains(node)) {
    const llvm::APInt low = inputs_from(bdd_low(node), width, known);
    known.emplace(node, low.lshr(1) + inputs_from(bdd_high(node), width, known).lshr(1));
  }
  return known.at(node);
}

}  // namespace

Bit Bit::input() { return {take_variable(false, variables.inputs), Held{}}; }
Bit Bit::choice() { return {take_variable(false, variables.others), Held{}}; }
Bit Bit::guess() {
  Bit made = choice();
  variables.guesses.set(static_cast<std::size_t>(variables.others.back()));
  return made;
}

Bit Bit::garbage() { return {take_variable(true, variables.others), Held{}}; }

void Bit::hold() const { bdd_addref(node_); }
void Bit::release() const { bdd_delref(node_); }

Bit Bit::branch(const Bit& yes, const Bit& no) const {
  if (is_opaque() || yes.is_opaque() || no.is_opaque()) {
    return opaque();
  }
  if (no.never()) {
    return {bdd_and(node_, yes.node_), Held{}};
  }
  if (yes.always()) {
    return {bdd_or(node_, no.node_), Held{}};
  }
  return {bdd_ite(node_, yes.node_, no == *this ? 0 : no.node_), Held{}};
}

Bit Bit::differ(const Bit& other) const {
  return is_opaque() || other.is_opaque() ? opaque() : Bit(bdd_xor(node_, other.node_), Held{});
}

bool Bit::depends_on_garbage() const { return node_ > 1 && bdd_var(node_) < variables.garbage; }

bool Bit::hangs_on_guess() const {
  return node_ > 1 && variables.guesses[static_cast<std::size_t>(bdd_var(node_))];
}

Bit Bit::within(const Bit& guard) const {
  return node_ > 1 && guard.node_ > 1 ? Bit(bdd_simplify(node_, guard.node_), Held{}) : *this;
}

Bit Bit::for_certain() const { return {bdd_forall(node_, set_of(variables.others).id()), Held{}}; }

Bit Bit::example() const {
  const bdd all = set_of(variables.inputs) & set_of(variables.others);
  return {bdd_satoneset(node_, all.id(), 0), Held{}};
}

// BuDDy counts in doubles, which are not exact.
llvm::APInt Bit::count() const {
  std::unordered_map<int, llvm::APInt> known;
  return inputs_from(node_, static_cast<unsigned>(variables.inputs.size()) + 1, known);
}

double seconds_used() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void begin_run(const Budget& budget) {
  [[maybe_unused]] static const bool started = start_buddy();
  variables = {};
  allowed = budget;
  nodes_before = nodes_made();
}

void check_budget() {
  if (seconds_used() > allowed.seconds) {
    throw Unknown("the time ran out");
  }
  if (nodes_made() - nodes_before > allowed.work) {
    throw TooLarge("its decision diagrams take too much work");
  }
}

}  // namespace chessboard::compiled
