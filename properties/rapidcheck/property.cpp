#include "properties/rapidcheck/property.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

#include "properties/core/library.hpp"
#include "properties/invariants/examine.hpp"
#include "properties/rapidcheck/generators.hpp"

namespace chessboard::properties {
namespace {

class InvariantTest : public testing::Test {
 public:
  explicit InvariantTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override { body_(); }

 private:
  std::function<void()> body_;
};

void add_test(const char* file, int line, const char* suite, const std::string& name,
              const std::function<void()>& body) {
  testing::RegisterTest(suite, name.c_str(), nullptr, nullptr, file, line,
                        [=]() -> InvariantTest* { return new InvariantTest(body); });
}

void expect_invariant(const char* file, int line, const std::string& test,
                      const Invariant& invariant, const Solver& solver) {
  const PropertyRun run = run_property(test, invariant, solver);
  if (run.smallest) {
    const std::string text = report(invariant, run.outcome, *run.smallest);
    record_broken(invariant.name, text);
    ADD_FAILURE_AT(file, line) << text;
  } else if (run.passed && run.tried == 0) {
    GTEST_SKIP() << "RC_PARAMS asks for no case of this property";
  } else if (!run.passed) {
    const std::string gave_up = words("the precondition of ", invariant.name, " was met in only ",
                                      run.held, " of ", run.tried, " cases");
    // Someone else's range may have no room for it: a 2 x 2 board never needs a swap.
    if (!is_library(solver) && run.held < run.tried) {
      GTEST_SKIP() << gave_up;
    }
    ADD_FAILURE_AT(file, line) << gave_up;
  }
}

}  // namespace

PropertyRun run_property(const std::string& description, const Invariant& invariant,
                         const Solver& solver) {
  const rc::Gen<Puzzle> puzzles = gen::puzzle(domain_of(invariant, solver)).as("puzzle");
  PropertyRun run;
  run.passed = rc::check(description, [&] {
    const Puzzle puzzle = *puzzles;
    const Outcome outcome = hold(invariant, solver, puzzle);
    const bool shrinking = run.smallest.has_value();
    run.tried += shrinking ? 0U : 1U;
    if (outcome.is_broken()) {
      run.smallest = puzzle;
      run.outcome = outcome;
      RC_FAIL(outcome.detail);
    }
    RC_PRE(outcome.is_held());
    if (!shrinking) {
      const CaseClass kind = class_of(puzzle);
      RC_TAG(words(kind.size, ", ", kind.rules, ", ", kind.verdict));
      record_held("properties", invariant.name, kind, outcome.functions);
      record_drawn("properties", shape_of(puzzle.board), kind);
      ++run.held;
    }
  });
  return run;
}

std::string test_name(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '-', '_');
  return text;
}

bool add_invariant_tests(const char* file, int line, const char* suite, const Solver& solver) {
  // The caller's solver may be a temporary. The library is known by its address, and never is.
  const auto copy = is_library(solver) ? nullptr : std::make_shared<const Solver>(solver);
  bool added = false;
  for (const Invariant& invariant : catalogue()) {
    if (!domain_of(invariant, solver).empty()) {
      const std::string name = test_name(invariant.name);
      add_test(file, line, suite, name, [=, &invariant] {
        expect_invariant(file, line, words(suite, '.', name), invariant, copy ? *copy : library());
      });
      added = true;
    }
  }
  if (!added) {
    add_test(file, line, suite, "some_invariant_applies",
             [=] { ADD_FAILURE_AT(file, line) << none_applies; });
  }
  return added;
}

}  // namespace chessboard::properties
