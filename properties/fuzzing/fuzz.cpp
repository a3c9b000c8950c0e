#include "properties/fuzzing/fuzz.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <list>
#include <utility>

#include "properties/core/evidence.hpp"
#include "properties/core/json.hpp"
#include "properties/reference/lines.hpp"

namespace chessboard::properties {
namespace {

constexpr unsigned most_seconds_to_shrink = 10;

std::string_view kind_of(const Puzzle& puzzle, bool solvable) {
  if (solvable || traits_of(puzzle).cells) {
    return solvable ? "solvable" : "cell-count";
  }
  if (!has_two_patterns(puzzle.board, Axis::rows)) {
    return "two-patterns";
  }
  return is_balanced(puzzle.board) ? "pinned-lines" : "balance";
}

Puzzle decoded(Bytes bytes, const FuzzDomain& domain) {
  Recipe recipe = read_recipe(bytes, domain);
  if (const Shape named = recipe.shape; domain.fold(recipe)) {
    static bool is_said = false;
    if (!std::exchange(is_said, true)) {
      std::cerr << "An input names a puzzle of " << named.rows << " x " << named.columns
                << " that this target does not take. Another is tried in its place.\n";
    }
  }
  return entry_of(recipe.family).decode(recipe);
}

std::string framed(const std::string& report) {
  return "\n=== finding ===\n" + report + "\n=== end of finding ===\n";
}

[[noreturn]] void abort_with(const Failure& failure) {
  std::cerr << framed(failure.report);
  record(failure);
  flush_evidence();
  std::abort();
}

/// The fuzzer's alarm would call a long shrink a time-out, which ClusterFuzzLite treats as a lesser
/// finding. So this takes the alarm over, and reports the smallest puzzle so far if that rings.
Failure shrunk_in_time(const Check& check, const Outcome& outcome, const Puzzle& puzzle) {
  static std::list<std::string> found;
  static std::atomic<const char*> latest;
  const auto note = [&](const Failure& failure) {
    latest = found.emplace_back(framed(failure.report)).c_str();
  };
  note({check, outcome, puzzle});
  std::signal(SIGALRM, [](int /*signal*/) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, latest, std::strlen(latest));
    std::abort();
  });
  alarm(most_seconds_to_shrink);
  return explained(check, outcome, puzzle, [&](const Outcome& again, const Puzzle& smaller) {
    note({check, again, smaller});
  });
}

}  // namespace

FuzzCase::FuzzCase(std::string_view target, const FuzzDomain& domain, Bytes bytes)
    : puzzle_(decoded(bytes, domain)) {
  // Before any solver runs, so that a crash or a hang has its board too.
  static const bool show = std::getenv("CHESSBOARD_SHOW") != nullptr;
  if (show) {
    std::cerr << puzzle_ << '\n';
    count_evidence({"decoded", as_kept_finding(puzzle_)});
    flush_evidence();
  }
  class_ = class_of(puzzle_);
  record_drawn("fuzz", shape_of(puzzle_.board), class_);
  count_evidence({"fuzzed", target, kind_of(puzzle_, class_.verdict == "solvable")});
}

void FuzzCase::try_each(std::span<const Check> checks) const {
  for (const Check& check : checks) {
    if (!check.is_fuzzed_on(puzzle_)) {
      continue;
    }
    const Outcome outcome = check.on(puzzle_);
    if (outcome.is_broken() && std::getenv("CHESSBOARD_NO_SHRINK") == nullptr) {
      flush_evidence();
      abort_with(shrunk_in_time(check, outcome, puzzle_));
    }
    expect(check, outcome);
  }
}

void FuzzCase::expect(const Check& check, const Outcome& outcome) const {
  if (outcome.is_broken()) {
    abort_with({check, outcome, puzzle_});
  }
  if (outcome.is_held()) {
    record_held("fuzz", check.name, class_, outcome.functions);
  }
}

void report_finding(const std::string& report) {
  std::cerr << framed(report);
  count_evidence({"broken", "", report, ""});
  flush_evidence();
  std::abort();
}

}  // namespace chessboard::properties
