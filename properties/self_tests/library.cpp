#include "properties/self_tests/library.hpp"

#include <algorithm>
#include <chrono>

#include "properties/core/evidence.hpp"
#include "properties/core/memory.hpp"
#include "properties/core/records.hpp"
#include "properties/faulty/faulty.hpp"
#include "properties/self_tests/self_test.hpp"

namespace chessboard::properties {
namespace {

constexpr Range any_size{.max_side = max_lines};

Count count_by_solve(const Board& board, const Rules& rules) {
  try {
    return swaps_in(solve(board, rules));
  } catch (const TooManyMoves& refusal) {
    return refusal.swaps;
  }
}

Nearest nearest_by_clock(const Board& board, const Rules& rules) {
  return finished(nearest(board, rules, std::chrono::minutes{10}));
}

/// A public function that answers puzzles, dressed as a solver.
struct Function {
  std::string_view name;
  Solver solver;
};

const std::vector<Function>& library_functions() {
  static const std::vector all = library().families;
  static const std::vector<Function> functions = [] {
    std::vector<Function> bare{
        {"count_swaps", {.count = count_swaps, .families = all, .range = any_size}},
        {"solve", {.count = count_by_solve, .solve = solve, .families = all, .range = any_size}},
        {"moves_to_chessboard", classic_solver(moves_to_chessboard, any_size)},
        {"min_swaps", cell_swap_solver(min_swaps, any_size)},
        {"nearest", {.nearest = exact_nearest, .families = all, .range = any_size}},
        {"nearest (timed)", {.nearest = nearest_by_clock, .families = all, .range = any_size}},
    };
    std::ranges::for_each(bare, [](Function& one) { one.solver = remembered(one.solver); });
    return bare;
  }();
  return functions;
}

Check check_of(const laws::SelfTest& test) {
  const auto law = [&test](const Puzzle& puzzle) {
    Outcome outcome = test.test(puzzle);
    std::ranges::remove_copy(test.calls, std::back_inserter(outcome.functions), "");
    return outcome;
  };
  return {.name = test.name,
          .statement = test.statement,
          .domain = {test.under.families(), test.range, test.draw},
          .most_fuzzed_cells = test.most_fuzzed_cells,
          .law = law};
}

}  // namespace

const Solver& library() {
  static const Solver solver{.count = count_swaps,
                             .solve = solve,
                             .nearest = exact_nearest,
                             .families = {all_families().begin(), all_families().end()},
                             .range = any_size};
  return solver;
}

Check library_check(const Invariant& invariant) {
  std::vector<std::pair<std::string_view, Check>> each;
  for (const auto& [name, solver] : library_functions()) {
    Solver asked = solver;
    if (asked.solve && invariant.compares_count_and_moves) {
      asked.count =
          std::ranges::find(library_functions(), "count_swaps", &Function::name)->solver.count;
    }
    each.emplace_back(name, check_of(invariant, asked));
    each.back().second.domain.range = {.max_side = any_number};  // The whole check has the range.
  }
  Check check = check_of(invariant, library());
  check.may_be_idle = false;
  check.law = [each = std::move(each)](const Puzzle& puzzle) {
    const Memory of_the_references;
    Outcome all = vacuous();
    all.functions.reserve(each.size());
    for (const auto& [name, own] : each) {
      Outcome outcome = own.on(puzzle);
      if (outcome.is_broken()) {
        outcome.functions = {name};
        return outcome;
      }
      if (outcome.is_held()) {
        all.status = Outcome::Status::held;
        all.functions.push_back(name);
      }
    }
    return all;
  };
  return check;
}

std::span<const Check> library_checks() {
  static const std::vector<Check> all = [] {
    using namespace laws;
    std::vector<Check> checks;
    for (const Invariant& invariant : catalogue()) {
      checks.push_back(library_check(invariant));
      record(checks.back(), checks.size());
    }
    for (const Function& function : library_functions()) {
      count_evidence({"function", function.name});
    }
    for (const auto list : {of_checker(), of_flow(), of_input(), of_packing(), of_search(),
                            of_bounds(), of_sieve()}) {
      for (const SelfTest& test : list) {
        checks.push_back(check_of(test));
        record(checks.back(), checks.size(), "self-test");
        std::ranges::for_each(
            test.calls.begin(), std::ranges::find(test.calls, ""),
            [](std::string_view function) { count_evidence({"function", function}); });
      }
    }
    return checks;
  }();
  return all;
}

Check check_under_test(const Invariant& invariant) {
  const FaultySolver* const faulty = faulty_solver_under_test();
  Check check = faulty != nullptr ? check_of(invariant, faulty->solver) : library_check(invariant);
  record(check, catalogue().size() + 1);
  return check;
}

std::span<const Check> checks_under_test() {
  const std::span<const Check> of_the_library = library_checks();  // Its rows head the tables.
  const FaultySolver* const faulty = faulty_solver_under_test();
  static const std::vector<Check> of_the_fault =
      faulty != nullptr ? checks_of(remembered(faulty->solver)) : std::vector<Check>{};
  return faulty != nullptr ? of_the_fault : of_the_library;
}

std::span<const Check> invariants_under_test() {
  const std::span<const Check> all = checks_under_test();
  return all.first(std::min(all.size(), catalogue().size()));
}

}  // namespace chessboard::properties
