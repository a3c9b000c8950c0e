// The shrinker and the invariants ask about one board at a time, and starting a process for each
// would take minutes. So they first run dry, to learn what they would ask, and that is one batch.

#include "audit/testing/diagnosis.hpp"

#include <algorithm>
#include <map>

#include <chessboard/solve.hpp>

#include "properties/core/check.hpp"
#include "properties/core/json.hpp"
#include "properties/generators/shrink.hpp"

namespace chessboard::cli {
namespace {

using properties::Count;

constexpr int max_rounds = 8;
/// For a whole program, where each board costs a process.
constexpr std::size_t max_runs = 100;

std::vector<Puzzle> smaller_than(const Puzzle& puzzle, const Plan& plan) {
  std::multimap<std::size_t, Puzzle> by_size;
  properties::shrink(puzzle, plan.range(), [&](const Puzzle& offer) {
    if (!plan.exhausts(properties::shape_of(offer.board))) {
      by_size.emplace(properties::cells_in(offer.board), offer);
    }
    return false;
  });
  std::vector<Puzzle> offers;
  for (auto& [cells, offer] : by_size) {
    if (!plan.whole || offers.size() < max_runs) {
      offers.push_back(std::move(offer));
    }
  }
  return offers;
}

std::string key_of(const Puzzle& puzzle) {
  return properties::to_json(puzzle.board) +
         (puzzle.rules.target ? properties::to_json(*puzzle.rules.target) : "");
}

/// Nothing for what no solver could mean, such as NaN or -2.
std::optional<Count> as_count(std::optional<std::int64_t> number) {
  if (!number || *number < -1) {
    return std::nullopt;
  }
  return *number == -1 ? Count{} : Count{static_cast<std::uint64_t>(*number)};
}

Diagnosis deciding(const Puzzle& puzzle) {
  const Answer answer = solve(puzzle.board, puzzle.rules);
  const auto* obstruction = std::get_if<Obstruction>(&answer);
  return {&properties::invariant_named(obstruction != nullptr ? broken_invariant(*obstruction)
                                                              : "minimal")};
}

}  // namespace

Fault shrunk(Program& program, const Plan& plan, const Fault& found) {
  if (found.needs_history || found.met_limit) {
    return found;
  }
  const std::optional<Fault> smaller = first_fault(program, smaller_than(found.puzzle, plan));
  return smaller && !smaller->needs_history ? shrunk(program, plan, *smaller) : found;
}

Diagnosis diagnose(Program& program, const Plan& plan, const Fault& fault, bool is_stub) {
  if (!fault.got() || fault.needs_history || is_stub) {
    return {.invariant = deciding(fault.puzzle).invariant, .has_a_lesson = false};
  }
  const std::optional<Count> got = as_count(fault.got());
  if (!got) {
    return deciding(fault.puzzle);
  }
  std::map<std::string, Count> known{{key_of(fault.puzzle), *got}};
  std::vector<Puzzle> wanted;
  // Until it has answered, the right answer stands in.
  const auto count = [&](const Board& board, const Rules& rules) {
    const auto [place, is_new] =
        known.try_emplace(key_of({board, rules}), count_swaps(board, rules));
    if (is_new) {
      wanted.push_back({board, rules});
    }
    return place->second;
  };
  const std::vector<properties::Check> checks = properties::checks_of(
      {.count = count, .families = {properties::family_of(fault.puzzle)}, .range = plan.range()});
  for (int round = 0; round < max_rounds; ++round) {
    wanted.clear();
    const properties::Check* const broken = properties::first_broken(checks, fault.puzzle);
    if (wanted.empty() && broken != nullptr) {
      if (broken->name == "plain-solver") {
        break;  // That another solver disagrees is what the report has said already.
      }
      return {&properties::invariant_named(broken->name), broken->on(fault.puzzle).detail};
    }
    std::size_t answered = 0;
    const auto remember = [&](std::string_view answer) {
      const std::optional<Count> given = as_count(number_in(answer));
      if (given) {
        known[key_of(wanted[answered++])] = *given;
      }
      return given.has_value();
    };
    if (!wanted.empty() && (!plan.whole || wanted.size() <= max_runs)) {
      program.ask(wanted, remember);
    }
    if (answered < wanted.size()) {
      break;  // A report must not quote answers that were never given.
    }
  }
  return deciding(fault.puzzle);
}

}  // namespace chessboard::cli
