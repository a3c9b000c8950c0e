#include "properties/suite/property.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "properties/core/describe.hpp"
#include "properties/core/evidence.hpp"
#include "properties/generators/shrink.hpp"

namespace chessboard::properties {
namespace {

// rc::gen::inRange grows with RapidCheck's size and seldom reaches its end, so draw the bits
// directly.
class RapidCheckChoices : public Choices {
 public:
  explicit RapidCheckChoices(const rc::Random& random) : random_(random) {}
  std::size_t below(std::size_t bound) override { return random_.next() % bound; }

 private:
  rc::Random random_;
};

/// RapidCheck's own shrinking misses the smallest board, so a puzzle's one shrink is ours.
rc::Gen<Puzzle> puzzles(const Domain& domain, const Fails& fails) {
  return [=](const rc::Random& random, int /*size*/) {
    RapidCheckChoices choices(random);
    return rc::shrinkable::shrink(
        [puzzle = any_puzzle(choices, domain)] { return puzzle; },
        [=](const Puzzle& puzzle) {
          return rc::seq::just(rc::shrinkable::just(shrink(puzzle, domain.range, fails)));
        });
  };
}

}  // namespace

Trial run_property(const PuzzleLaw& law, const Domain& domain, std::size_t cases,
                   std::uint64_t seed) {
  Trial trial;
  const auto generator =
      puzzles(domain, [&](const Puzzle& puzzle) { return law(puzzle).is_broken(); });
  const auto property = [&] {
    const Puzzle puzzle = *generator;
    const Outcome outcome = law(puzzle);
    trial.tried += trial.smallest ? 0U : 1U;
    if (outcome.is_broken()) {
      trial.smallest = puzzle;
      RC_FAIL(outcome.detail);
    }
    RC_PRE(outcome.status == Outcome::Status::held);
    ++trial.held;
  };
  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = static_cast<int>(cases);
  parameters.maxDiscardRatio = 4;
  rc::detail::TestListenerAdapter silence;
  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silence);
  trial.gave_up = result.is<rc::detail::GaveUpResult>();
  if (!trial.gave_up && !trial.smallest && !result.is<rc::detail::SuccessResult>()) {
    throw std::logic_error("the law or the generator threw: " + rc::toString(result));
  }
  return trial;
}

std::uint64_t test_seed() {
  const char* seed = std::getenv("CHESSBOARD_SEED");
  return seed != nullptr ? std::stoull(seed) : 1;
}

std::string reproduce_command() {
  const auto* test = testing::UnitTest::GetInstance()->current_test_info();
  return "reproduce: CHESSBOARD_SEED=" + std::to_string(test_seed()) + " " +
         testing::internal::GetArgvs().at(0) + " --gtest_filter=" + test->test_suite_name() + "." +
         test->name();
}

std::string test_name(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '-', '_');
  return text;
}

void expect_property(std::string_view name, const PuzzleLaw& law, const Domain& domain,
                     std::size_t cases) {
  const Trial trial = run_property(law, domain, cases, test_seed());
  if (trial.smallest) {
    ADD_FAILURE() << "broken invariant: " << name << "\n  Here " << law(*trial.smallest).detail
                  << ".\n"
                  << describe(*trial.smallest) << '\n'
                  << reproduce_command();
  } else if (trial.gave_up) {
    ADD_FAILURE() << "the precondition of " << name << " was met in only " << trial.held << " of "
                  << trial.tried << " cases\n"
                  << reproduce_command();
  } else {
    count_evidence("rapidcheck", name, trial.held);
  }
}

}  // namespace chessboard::properties
