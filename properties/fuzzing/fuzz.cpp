#include "properties/fuzzing/fuzz.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <list>
#include <utility>

#include "properties/core/evidence.hpp"
#include "properties/generators/shrink.hpp"
#include "properties/reference/exhaustive_nearest.hpp"
#include "properties/reference/lines.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/reference/planted_nearest.hpp"

namespace chessboard::properties {
namespace {

constexpr unsigned most_seconds_to_shrink = 10;

std::string_view kind_of(const Puzzle& puzzle, bool solvable) {
  if (solvable || puzzle.rules.moves == Moves::cells) {
    return solvable ? "solvable" : "cell-count";
  }
  if (!has_two_patterns(puzzle.board, Axis::rows)) {
    return "two-patterns";
  }
  return is_balanced(puzzle.board) ? "pinned-lines" : "balance";
}

std::string rows_of(const Board& board) {
  std::string text = "[";
  for (std::size_t row = 0; row < board.rows(); ++row) {
    text += words(row == 0 ? "" : ",", "\n    \"", line_of(board, Axis::rows, row), '"');
  }
  return text + "\n  ]";
}

std::string list_of(const std::vector<std::size_t>& numbers) {
  std::string text;
  for (const std::size_t number : numbers) {
    text += words(text.empty() ? "" : ", ", number);
  }
  return '[' + text + ']';
}

std::string pairs_under(const char* key, const Pairs& pairs) {
  std::string text;
  for (const auto [a, b] : pairs.value_or(std::vector<LinePair>{})) {
    text += words(text.empty() ? "[" : ", [", a, ", ", b, ']');
  }
  return pairs ? words(",\n  \"", key, "\": [", text, ']') : "";
}

/// What the references know. Of a large nearest puzzle they may not know enough.
std::string right_answer(const Puzzle& puzzle) {
  const auto& [board, rules, nearest] = puzzle;
  if (!nearest) {
    return words(",\n  \"swaps\": ", to_text(plain_count(board, rules)));
  }
  const Interval known = exhaustive_work(shape_of(board), rules) <= max_exhaustive_work
                             ? exactly(exhaustive_nearest(board, rules))
                             : planted_nearest(board, rules);
  return known.is_exact() ? words(",\n  \"swaps\": ", known.at_most.swaps,
                                  ",\n  \"wrong_cells\": ", known.at_most.wrong_cells)
                          : "";
}

std::string framed(const std::string& report) {
  return "\n=== finding ===\n" + report + "\n=== end of finding ===\n";
}

/// The fuzzer's alarm would call a long shrink a time-out, which ClusterFuzzLite treats as a lesser
/// finding. So this takes the alarm over, and reports the smallest puzzle so far if that rings.
Puzzle shrunk_in_time(const Invariant& invariant, const Solver& solver, const Puzzle& puzzle,
                      const Outcome& outcome) {
  static std::list<std::string> reports;
  static std::atomic<const char*> latest;
  const auto note = [&](const Puzzle& failing, const Outcome& how) {
    latest = reports.emplace_back(framed(report(invariant, how, failing))).c_str();
  };
  note(puzzle, outcome);
  std::signal(SIGALRM, [](int /*signal*/) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, latest, std::strlen(latest));
    std::abort();
  });
  alarm(most_seconds_to_shrink);
  return shrink(puzzle, domain_of(invariant, solver).range, [&](const Puzzle& other) {
    const Outcome again = hold(invariant, solver, other);
    if (again.is_broken()) {
      note(other, again);
    }
    return again.is_broken();
  });
}

}  // namespace

FuzzCase::FuzzCase(std::string_view target, const Solver& solver, Domain domain, Bytes bytes)
    : solver_(&solver) {
  std::erase_if(domain.families, [&](Family family) { return !takes(solver, family); });
  if (domain.empty()) {
    return;
  }
  [[maybe_unused]] static const bool recorded = (record_catalogue(), true);
  puzzle_ = decode_puzzle(bytes, domain);
  // Before any solver runs, so that a crash or a hang has its board too.
  static const bool show = std::getenv("CHESSBOARD_SHOW") != nullptr;
  if (show) {
    std::cerr << *puzzle_ << '\n';
    count_evidence({"puzzle", "decoded", as_kept_finding(*puzzle_)});
    flush_evidence();
  }
  class_ = class_of(*puzzle_);
  record_drawn("fuzz", shape_of(puzzle_->board), class_);
  count_evidence({"fuzzed", target, kind_of(*puzzle_, class_.verdict == "solvable")});
}

void FuzzCase::hold_every_invariant() const {
  for (const Invariant& invariant : catalogue()) {
    if (!invariant.about_the_size && !invariant.is_about_the_library()) {
      hold(invariant);
    }
  }
}

void FuzzCase::hold(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    hold(invariant_named(name));
  }
}

void FuzzCase::hold(const Invariant& invariant) const {
  if (!puzzle_ || cells_in(puzzle_->board) > invariant.most_fuzzed_cells) {
    return;
  }
  const Outcome outcome = properties::hold(invariant, *solver_, *puzzle_);
  if (!outcome.is_broken()) {
    expect(invariant.name, outcome);
    return;
  }
  flush_evidence();
  const Puzzle smallest = std::getenv("CHESSBOARD_NO_SHRINK") != nullptr
                              ? *puzzle_
                              : shrunk_in_time(invariant, *solver_, *puzzle_, outcome);
  count_evidence({"puzzle", "shrunk", as_kept_finding(smallest)});
  report_finding(report(invariant, properties::hold(invariant, *solver_, smallest), smallest),
                 invariant.name);
}

void FuzzCase::expect(std::string_view invariant, const Outcome& outcome) const {
  if (outcome.is_broken()) {
    report_finding(report(invariant_named(invariant), outcome, *puzzle_), invariant);
  }
  if (outcome.is_held()) {
    record_held("fuzz", invariant, class_, outcome.functions);
  }
}

void report_finding(const std::string& report, std::string_view invariant) {
  std::cerr << framed(report);
  record_broken(invariant, report);
  flush_evidence();
  std::abort();
}

std::string as_kept_finding(const Puzzle& puzzle) {
  constexpr std::array moves{"lines", "rows", "columns", "cells"};
  const auto& [board, rules, nearest] = puzzle;
  return words(
      std::boolalpha, "{\n  \"board\": ", rows_of(board),
      rules.target ? ",\n  \"target\": " + rows_of(*rules.target) : "", ",\n  \"moves\": \"",
      moves.at(static_cast<std::size_t>(rules.moves)), "\",\n  \"adjacent\": ", rules.adjacent,
      ",\n  \"pin_rows\": ", list_of(rules.pinned_rows),
      ",\n  \"pin_columns\": ", list_of(rules.pinned_columns),
      pairs_under("row_pairs", rules.row_pairs), pairs_under("column_pairs", rules.column_pairs),
      ",\n  \"nearest\": ", nearest, right_answer(puzzle), "\n}\n");
}

void fuzz_one(const Solver& solver, const std::uint8_t* data, std::size_t size) {
  Domain domain{solver.families, solver.range};
  std::erase_if(domain.families, [&](Family family) { return !takes(solver, family); });
  if (domain.empty()) {
    report_finding(std::string(none_applies));
  }
  domain.range = quick_range(decode_family({data, size}, domain), domain.range);
  FuzzCase("fuzz_one", solver, std::move(domain), {data, size}).hold_every_invariant();
}

}  // namespace chessboard::properties
