// The main of our own property programs. Beside GoogleTest's flags it takes:
//   --invariants   print the names of the invariants and the self-tests, and run nothing
//   --faulty       print each faulty solver's name, family, kind, invariant and mistake,
//                  and run nothing
//   --instruction-sets   print those on which the vector code is tested here, and run nothing
//   --repeatable   use seed 1 unless one is given, where otherwise one is drawn

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>
#include <regex>
#include <span>
#include <string>

#include <gtest/gtest.h>

#include "properties/core/check.hpp"
#include "properties/core/shell.hpp"
#include "properties/faulty/faulty.hpp"
#include "properties/rapidcheck/property.hpp"
#include "properties/self_tests/instruction_sets.hpp"
#include "properties/self_tests/library.hpp"
#include "properties/suite/seed.hpp"

namespace chessboard::properties {
namespace {

constexpr int bad_usage = 2;
constexpr int not_applicable = 77;
constexpr std::string_view library_suite = "Library";

/// As a shell would take it, with a space after it. Nothing if the variable is not set.
std::string assignment(const char* name) {
  const std::string value = environment(name);
  return value.empty() ? "" : text_of(name, '=', for_a_shell(value), ' ');
}

std::string with_hyphens(std::string name) {
  std::ranges::replace(name, '_', '-');
  return name;
}

/// Ends each failure with the command that runs its test again, on the same cases.
class Reproduction : public testing::EmptyTestEventListener {
 public:
  explicit Reproduction(std::string program) : program_(std::move(program)) {}

  void OnTestEnd(const testing::TestInfo& test) override {
    if (!test.result()->Failed()) {
      return;
    }
    std::cout << "reproduce: " << settings_
              << (test.test_suite_name() == library_suite
                      ? text_of("./run properties ", with_hyphens(test.name()), " --seed ",
                                test_seed())
                      : text_of("CHESSBOARD_SEED=", test_seed(), ' ', program_,
                                " --gtest_filter=", test.test_suite_name(), '.', test.name()))
              << '\n';
  }

 private:
  std::string program_;
  std::string settings_ = assignment("CHESSBOARD_FAULTY") + assignment("RC_PARAMS");
};

bool set_defaults(bool repeatable) {
  std::string seed = environment("CHESSBOARD_SEED");
  if (seed.empty()) {
    seed = std::to_string(repeatable ? 1 : std::random_device()());
  }
  if (seed.find_first_not_of("0123456789") != std::string::npos) {
    std::cerr << "CHESSBOARD_SEED: expected a whole number, found '" << seed << "'\n";
    return false;
  }
  set_default_parameters(text_of("seed=", seed, " max_success=1000 max_discard_ratio=4"));
  return true;
}

/// GoogleTest reads a hyphen as "except", so a name from the manual would match nothing.
void allow_hyphens_in_the_filter(const testing::TestSuite& suite) {
  std::string filter = GTEST_FLAG_GET(filter);
  for (int index = 0; index < suite.total_test_count(); ++index) {
    const std::string name = suite.GetTestInfo(index)->name();
    const auto replace = [&](const char* before, const char* start) {
      filter =
          std::regex_replace(filter, std::regex(text_of(before, with_hyphens(name), "(?=$|[*:])")),
                             text_of(start, name));
    };
    replace("(^|:)", "$1Library.");
    replace("([*.])", "$1");
  }
  GTEST_FLAG_SET(filter, filter);
}

int run(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const auto given = [&](std::string_view flag) {
    return std::ranges::count(std::span(argv, argv + argc), flag) != 0;
  };
  if (given("--invariants")) {
    for (const Check& check : library_checks()) {
      std::cout << check.name << '\n';
    }
    return 0;
  }
  if (given("--faulty")) {
    for (const FaultySolver& faulty : faulty_solvers()) {
      std::cout << faulty.name << '\t' << name_of(faulty.solver.families.front()) << '\t'
                << (faulty.is_needle ? "needle" : "ordinary") << '\t' << faulty.caught_by << '\t'
                << faulty.mistake << '\n';
    }
    return 0;
  }
  if (given("--instruction-sets")) {
    for (const auto set : instruction_sets()) {
      std::cout << hwy::TargetName(set) << '\n';
    }
    return 0;
  }
  testing::UnitTest& tests = *testing::UnitTest::GetInstance();
  tests.listeners().Append(new Reproduction(argv[0]));
  if (!set_defaults(given("--repeatable"))) {
    return bad_usage;
  }
  for (int index = 0; index < tests.total_test_suite_count(); ++index) {
    if (tests.GetTestSuite(index)->name() == library_suite) {
      allow_hyphens_in_the_filter(*tests.GetTestSuite(index));
    }
  }
  const int status = RUN_ALL_TESTS();
  if (tests.test_to_run_count() == 0 && GTEST_FLAG_GET(filter) != "*") {
    std::cerr << "No test matches the filter. --gtest_list_tests shows them.\n";
    return faulty_solver_under_test() == nullptr ? bad_usage : not_applicable;
  }
  return status;
}

}  // namespace

std::uint64_t test_seed() {
  const std::string parameters = environment("RC_PARAMS");
  std::smatch last;
  std::regex_search(parameters, last, std::regex(R"(.*\bseed\s*=\s*["']?(\d+))"));
  return std::stoull(last[1]);
}

}  // namespace chessboard::properties

int main(int argc, char** argv) { return chessboard::properties::run(argc, argv); }
