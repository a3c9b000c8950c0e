// The library against every invariant of the catalogue, and against the plain solver.

#include <algorithm>
#include <string>

#include <gtest/gtest.h>

#include "properties/core/describe.hpp"
#include "properties/reference/plain_solver.hpp"
#include "properties/suite/property.hpp"

namespace chessboard::properties {
namespace {

constexpr std::size_t cases = 1000;

class Library : public testing::TestWithParam<const Invariant*> {};

TEST_P(Library, Keeps) {
  const Invariant& invariant = *GetParam();
  expect_property(
      invariant.name, [&](const Puzzle& puzzle) { return hold(invariant, library(), puzzle); },
      invariant.domain, cases_for(invariant, cases));
}

std::vector<const Invariant*> every_invariant() {
  std::vector<const Invariant*> all;
  std::ranges::transform(catalogue(), std::back_inserter(all), [](auto& each) { return &each; });
  return all;
}

INSTANTIATE_TEST_SUITE_P(Invariant, Library, testing::ValuesIn(every_invariant()),
                         [](const auto& test) { return test_name(test.param->name); });

TEST(PlainSolver, AgreesWithTheLibrary) {
  const auto law = [](const Puzzle& puzzle) {
    const Count plain = plain_count(puzzle.board, puzzle.rules);
    const Count packed = count_swaps(puzzle.board, puzzle.rules);
    return plain == packed ? held()
                           : broken("the library answers " + to_text(packed) +
                                    " and the plain solver " + to_text(plain));
  };
  expect_property("plain-solver", law, invariant_named("zero").domain, 3 * cases);
}

TEST(PlainSolver, IsMinimal) {
  const Invariant& minimal = invariant_named("minimal");
  const Solver plain{.count = plain_count, .families = minimal.domain.families};
  const Trial trial =
      run_property([&](const Puzzle& puzzle) { return hold(minimal, plain, puzzle); },
                   minimal.domain, cases, test_seed());
  EXPECT_EQ(trial.held, cases) << (trial.smallest ? describe(*trial.smallest) + "\n" : "")
                               << reproduce_command();
}

}  // namespace
}  // namespace chessboard::properties
