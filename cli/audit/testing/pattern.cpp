#include "audit/testing/pattern.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generate/test_set.hpp"

namespace chessboard::cli {
namespace {

using properties::Shape;

constexpr Seconds survey_limit{30};
/// A crash costs a process. One that happens at each of the first few sizes has no pattern.
constexpr std::size_t crashes_in_a_row = 4;
/// Fewer failures than this may share anything by chance.
constexpr std::size_t least_for_pattern = 8;

struct Outcome {
  Shape shape;
  std::int64_t expected = 0;
  std::optional<std::int64_t> got;

  [[nodiscard]] bool failed() const { return got != expected; }
};

struct Survey {
  std::vector<Outcome> outcomes;
  /// Every board of the sample was asked, not just those up to the first failure of each size.
  bool complete = false;
};

Outcome outcome_of(const Puzzle& puzzle, std::optional<std::int64_t> got) {
  return {properties::shape_of(puzzle.board), right_answer(puzzle), got};
}

std::vector<std::vector<Puzzle>> samples_by_size(const Plan& plan) {
  constexpr std::array<std::size_t, 6> pair_sides{1, 2, 3, 8, 17, max_test_side};
  const auto is_asked = [&](std::size_t side) { return std::ranges::count(pair_sides, side) > 0; };
  std::vector<std::vector<Puzzle>> samples;
  for (const Shape shape : plan.shapes()) {
    if (!plan.pairs || (is_asked(shape.rows) && is_asked(shape.columns))) {
      samples.push_back(plan.survey(shape));
    }
  }
  return samples;
}

/// No outcomes if it was given up.
Survey survey(Program& program, const Plan& plan, const Fault& fault) {
  const auto deadline = std::chrono::steady_clock::now() + survey_limit;
  const auto in_time = [&] { return std::chrono::steady_clock::now() < deadline; };
  const std::vector<std::vector<Puzzle>> samples = samples_by_size(plan);
  Survey found;
  // Gives how the run ended. A crash is an outcome too.
  const auto ask = [&](Puzzles puzzles, bool to_first_failure) {
    std::size_t next = 0;
    const Ending ending = program.ask(puzzles, [&](std::string_view answer) {
      found.outcomes.push_back(outcome_of(puzzles[next++], number_in(answer)));
      return in_time() && (!to_first_failure || !found.outcomes.back().failed());
    });
    if (ending.cause != Ending::Cause::enough) {
      found.outcomes.push_back(outcome_of(puzzles[next], std::nullopt));
    }
    return ending.cause;
  };
  if (fault.verdict == Verdict::wrong_answer && !plan.whole) {
    std::vector<Puzzle> all;
    for (const std::vector<Puzzle>& sample : samples) {
      all.insert(all.end(), sample.begin(), sample.end());
    }
    const Ending::Cause cause = ask(all, false);
    found.complete = cause == Ending::Cause::enough && in_time();
    if (cause != Ending::Cause::exit) {
      return found.complete ? found : Survey{};
    }
    found.outcomes.clear();
  }
  std::size_t failures = 0;
  for (std::size_t asked = 0; const std::vector<Puzzle>& sample : samples) {
    const Ending::Cause cause = ask(sample, true);
    failures += found.outcomes.back().failed() ? 1U : 0U;
    ++asked;
    if (is_limit(cause) || !in_time() || (asked == crashes_in_a_row && failures == asked)) {
      return {};
    }
  }
  return found;
}

/// A failure shows that a side fails. No sample shows that the other sides do not.
std::string sides_pattern(const std::vector<Outcome>& failures, std::size_t max_side) {
  std::set<std::size_t> sides;
  for (const Outcome& failure : failures) {
    sides.insert(failure.shape.rows);
  }
  const std::size_t first = *sides.begin();
  const bool one_parity =
      std::ranges::all_of(sides, [&](auto side) { return side % 2 == first % 2; });
  const char* const parity = first % 2 == 0 ? "even" : "odd";
  if (sides.size() > 1 && sides.size() == max_side - first + 1) {
    return first == 2 ? "at every side" : fmt::format("at every side from {}", first);
  }
  if (sides.size() > 2 && one_parity && sides.size() == ((max_side - first) / 2) + 1) {
    return fmt::format("at every {} side{}", parity,
                       first <= 3 ? "" : fmt::format(" from {}", first));
  }
  return fmt::format("at side{} {}", sides.size() > 1 ? "s" : "", fmt::join(sides, ", "));
}

using Trait = std::pair<const char*, bool (*)(const Outcome&)>;

/// The words of the first trait that all failures have.
std::string shared_by(const std::vector<Outcome>& failures, std::initializer_list<Trait> traits) {
  const auto* const shared = std::ranges::find_if(
      traits, [&](const Trait& trait) { return std::ranges::all_of(failures, trait.second); });
  return shared == traits.end() || failures.size() < least_for_pattern ? "" : shared->first;
}

std::string shapes_pattern(const std::vector<Outcome>& failures) {
  using O = const Outcome&;
  return shared_by(
      failures,
      {{"has one row", [](O one) { return one.shape.rows == 1; }},
       {"has one column", [](O one) { return one.shape.columns == 1; }},
       {"has more rows than columns", [](O one) { return one.shape.rows > one.shape.columns; }},
       {"has more columns than rows", [](O one) { return one.shape.rows < one.shape.columns; }},
       {"is on boards that are not square",
        [](O one) { return one.shape.rows != one.shape.columns; }}});
}

std::string answers_pattern(const std::vector<Outcome>& failures, const Survey& all) {
  using O = const Outcome&;
  const std::int64_t least = std::ranges::min(failures, {}, &Outcome::expected).expected;
  const bool by_size =
      least > 2 && failures.size() > 2 && std::ranges::all_of(all.outcomes, [&](O one) {
        return one.failed() == (one.expected >= least);
      });
  if (by_size) {
    return fmt::format("is where the answer is {} or more", least);
  }
  return shared_by(
      failures, {{"is where the answer is -1", [](O one) { return one.expected == -1; }},
                 {"is where the answer is 0", [](O one) { return one.expected == 0; }},
                 {"is a -1 where there is a solution", [](O one) { return one.got == -1; }},
                 {"is twice the right answer", [](O one) { return one.got == 2 * one.expected; }},
                 {"is one too many", [](O one) { return one.got == one.expected + 1; }},
                 {"is one too few", [](O one) { return one.got == one.expected - 1; }},
                 {"is where there is a solution", [](O one) { return one.expected >= 0; }}});
}

}  // namespace

Pattern pattern_of(Program& program, const Plan& plan, const Fault& fault) {
  if (fault.needs_history || fault.met_limit) {
    return {};
  }
  Survey all;
  try {
    all = survey(program, plan, fault);
  } catch (const BuildError&) {
    return {};  // A larger board led to a missing library. The fault stands.
  }
  if (all.complete && fault.got() && std::ranges::all_of(all.outcomes, [&](const Outcome& one) {
        return one.got == fault.got();
      })) {
    return {fmt::format("by answering {} on every board tried", *fault.got()), true};
  }
  std::vector<Outcome> failures;
  std::ranges::copy_if(all.outcomes, std::back_inserter(failures), &Outcome::failed);
  if (failures.empty() || failures.size() == all.outcomes.size()) {
    return {};
  }
  failures.push_back(outcome_of(fault.puzzle, fault.got()));
  std::vector<std::string> shared{plan.pairs ? shapes_pattern(failures) : "",
                                  all.complete ? answers_pattern(failures, all) : ""};
  std::erase(shared, "");
  const std::string sides = plan.pairs ? "" : sides_pattern(failures, plan.range().max_side);
  if (shared.empty()) {
    return {sides};
  }
  return {fmt::format("{}each failure seen {}",
                      plan.pairs ? "on some pairs, and " : sides + ", and ",
                      fmt::join(shared, " and "))};
}

}  // namespace chessboard::cli
