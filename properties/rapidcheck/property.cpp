#include "properties/rapidcheck/property.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "properties/core/records.hpp"
#include "properties/core/shell.hpp"
#include "properties/guard/guard.hpp"
#include "properties/rapidcheck/generators.hpp"

namespace chessboard::properties {
namespace {

class InvariantTest : public testing::Test {
 public:
  explicit InvariantTest(std::function<void()> body) : body_(std::move(body)) {}

 private:
  void TestBody() override { body_(); }

  std::function<void()> body_;
};

void add_test(const char* file, int line, const char* suite, const std::string& name,
              const std::function<void()>& body) {
  testing::RegisterTest(suite, name.c_str(), nullptr, nullptr, file, line,
                        [=]() -> InvariantTest* { return new InvariantTest(body); });
}

void expect_invariant(const char* file, int line, const std::string& test, const Check& check) {
  const PropertyRun run = run_property(test, check);
  if (run.smallest) {
    const Failure failure = failure_of(run, check);
    record(failure);
    ADD_FAILURE_AT(file, line) << failure.report;
  } else if (run.passed && run.tried == 0) {
    GTEST_SKIP() << "RC_PARAMS asks for no case of this property";
  } else if (!run.passed) {
    const std::string gave_up = text_of("the precondition of ", check.name, " was met in only ",
                                        run.held, " of ", run.tried, " cases");
    if (check.may_be_idle && run.held < run.tried) {
      GTEST_SKIP() << gave_up;
    }
    ADD_FAILURE_AT(file, line) << gave_up;
  }
}

}  // namespace

PropertyRun run_property(const std::string& description, const Check& check) {
  const rc::Gen<Puzzle> puzzles = gen::puzzle(check.domain).as("puzzle");
  PropertyRun run;
  run.passed = rc::check(description, [&] {
    const Puzzle puzzle = *puzzles;
    const Outcome outcome = check.on(puzzle);
    const bool shrinking = run.smallest.has_value();
    run.tried += shrinking ? 0U : 1U;
    if (outcome.is_broken()) {
      run.smallest = puzzle;
      run.outcome = outcome;
      RC_FAIL(outcome.detail.substr(0, outcome.detail.find('\n')));
    }
    RC_PRE(outcome.is_held());
    if (!shrinking) {
      const CaseClass kind = class_of(puzzle);
      RC_TAG(text_of(kind.size, ", ", kind.rules, ", ", kind.verdict));
      record_held("properties", check.name, kind, outcome.functions);
      record_drawn("properties", shape_of(puzzle.board), kind);
      ++run.held;
    }
  });
  return run;
}

Failure failure_of(const PropertyRun& run, const Check& check) {
  const bool shrinks = environment("RC_PARAMS").find("noshrink=1") == std::string::npos;
  return shrinks ? explained(check, run.outcome, run.smallest.value())
                 : Failure(check, run.outcome, run.smallest.value());
}

void set_default_parameters(const std::string& defaults) {
  setenv("RC_PARAMS", (defaults + ' ' + environment("RC_PARAMS")).c_str(),
         1);  // Of two equal keys the last wins.
}

std::string test_name(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '-', '_');
  return text;
}

bool add_tests(const char* file, int line, const char* suite, std::span<const Check> checks,
               bool is_guarded) {
  for (const Check& check : checks) {
    const std::string name = test_name(check.name);
    if (!check.domain.empty()) {
      add_test(file, line, suite, name, [=] {
        expect_invariant(file, line, text_of(suite, '.', name),
                         is_guarded ? guarded(check) : check);
      });
    }
  }
  if (checks.empty()) {
    add_test(file, line, suite, "some_invariant_applies",
             [=] { ADD_FAILURE_AT(file, line) << none_applies; });
  }
  return !checks.empty();
}

bool add_invariant_tests(const char* file, int line, const char* suite, const Solver& solver) {
  set_default_parameters(text_of("max_success=", usual_cases));
  return add_tests(file, line, suite, checks_of(timed(solver)), true);
}

}  // namespace chessboard::properties
