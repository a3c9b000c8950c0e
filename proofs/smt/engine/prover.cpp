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

Outcome failure_of(const Concrete& run) {
  return {.verdict = run.assumed && !run.held ? Verdict::refuted : Verdict::unconfirmed,
          .story = run.story};
}

// Assumptions that nothing meets would prove anything, so a proof starts with a real example.
// `proved` here says only that there is one.
Outcome find_example(const Claim& claim) {
  Session session(Counting::adder_tree);
  Symbolic harness{.session = &session};
  claim.symbolic(harness);
  const Search search = session.search(harness.assumed, claim.rlimit);
  if (search.result == Result::unknown) {
    return {.verdict = Verdict::unknown};
  }
  if (search.result == Result::none || harness.required.empty()) {
    return {.verdict = Verdict::vacuous};
  }
  const Concrete example = replay(claim, search);
  if (!example.assumed || !example.held) {
    return failure_of(example);
  }
  return {.verdict = Verdict::proved, .hardest = search.work};
}

Outcome run_queries(const Claim& claim, Counting counting) {
  Session session(counting);
  Symbolic harness{.session = &session};
  claim.symbolic(harness);
  const Formula given =
      counting == Counting::uninterpreted ? harness.assumed && harness.lemmas : harness.assumed;
  Outcome outcome{.verdict = Verdict::proved};
  const auto search_against = [&](Formula wanted) {
    Search search = session.search(given && !wanted, claim.rlimit);
    outcome.hardest = std::max(outcome.hardest, search.work);
    return search;
  };

  Formula proved_hints = true;
  for (const Formula hint : harness.hints) {
    const Result result = search_against(hint).result;
    if (result == Result::unknown) {
      return {.verdict = Verdict::unknown};
    }
    if (result == Result::none) {
      proved_hints = proved_hints && hint;
    }
  }
  for (const Formula required : harness.required) {
    const Search search = search_against(!proved_hints || required);
    if (search.result == Result::unknown) {
      return {.verdict = Verdict::unknown};
    }
    if (search.result == Result::found) {
      return failure_of(replay(claim, search));
    }
    ++outcome.queries;
  }
  return outcome;
}

}  // namespace

Outcome prove(const Claim& claim) {
  Outcome example = find_example(claim);
  if (example.verdict != Verdict::proved) {
    return example;
  }
  Outcome outcome = run_queries(claim, claim.counting);
  if (outcome.verdict == Verdict::unconfirmed && claim.counting == Counting::uninterpreted) {
    // Z3 may have invented a popcount. Ask again with the real one.
    outcome = run_queries(claim, Counting::adder_tree);
  }
  outcome.hardest = std::max(outcome.hardest, example.hardest);
  return outcome;
}

std::string describe(Verdict verdict) {
  switch (verdict) {
    case Verdict::proved:
      return "proved";
    case Verdict::refuted:
      return "false, as plain words confirm";
    case Verdict::unconfirmed:
      return "not proved, though plain words do not confirm what Z3 found";
    case Verdict::vacuous:
      return "vacuous";
    case Verdict::unknown:
      break;
  }
  return "unknown within the rlimit";
}

}  // namespace chessboard::smt
