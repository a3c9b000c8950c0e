#include "engine/prover.hpp"

#include <algorithm>

namespace chessboard::smt {
namespace {

using Result = Search::Result;

Concrete replay(const Claim& claim, const Search& search) {
  Concrete harness{.values = search.values};
  claim.concrete(harness);
  return harness;
}

Ruling failure_of(const Concrete& run) {
  return {.decision = run.assumed && !run.held ? Decision::refuted : Decision::unconfirmed,
          .story = run.story};
}

// Assumptions that nothing meets would prove anything, so a proof starts with a real example.
// `proved` here says only that there is one.
Ruling find_example(const Claim& claim) {
  Session session(Counting::adder_tree);
  Symbolic harness{.session = &session};
  claim.symbolic(harness);
  const Search search = session.search(harness.assumed, claim.rlimit);
  if (search.result == Result::unknown) {
    return {.decision = Decision::unknown};
  }
  if (search.result == Result::none || harness.required.empty()) {
    return {.decision = Decision::vacuous};
  }
  const Concrete example = replay(claim, search);
  if (!example.assumed || !example.held) {
    return failure_of(example);
  }
  return {.decision = Decision::proved, .hardest = search.work};
}

Ruling run_queries(const Claim& claim, Counting counting) {
  Session session(counting);
  Symbolic harness{.session = &session};
  claim.symbolic(harness);
  const Formula given =
      counting == Counting::uninterpreted ? harness.assumed && harness.lemmas : harness.assumed;
  Ruling ruling{.decision = Decision::proved};
  for (const Formula required : harness.required) {
    const Search search = session.search(given && !required, claim.rlimit);
    ruling.hardest = std::max(ruling.hardest, search.work);
    if (search.result == Result::unknown) {
      return {.decision = Decision::unknown};
    }
    if (search.result == Result::found) {
      return failure_of(replay(claim, search));
    }
    ++ruling.queries;
  }
  return ruling;
}

}  // namespace

Ruling prove(const Claim& claim) {
  Ruling example = find_example(claim);
  if (example.decision != Decision::proved) {
    return example;
  }
  Ruling ruling = run_queries(claim, claim.counting);
  if (ruling.decision == Decision::unconfirmed && claim.counting == Counting::uninterpreted) {
    // Z3 may have invented a popcount. Ask again with the real one.
    ruling = run_queries(claim, Counting::adder_tree);
  }
  ruling.hardest = std::max(ruling.hardest, example.hardest);
  return ruling;
}

std::string describe(Decision decision) {
  switch (decision) {
    case Decision::proved:
      return "proved";
    case Decision::refuted:
      return "false, as plain words confirm";
    case Decision::unconfirmed:
      return "not proved, though plain words do not confirm what Z3 found";
    case Decision::vacuous:
      return "vacuous";
    case Decision::unknown:
      break;
  }
  return "unknown within the rlimit";
}

}  // namespace chessboard::smt
