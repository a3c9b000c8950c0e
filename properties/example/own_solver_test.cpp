#include <gtest/gtest.h>
#include <chessboard/properties.hpp>

#include "own_solver.hpp"

TEST(OwnSolver, KeepsEveryInvariant) {
  namespace properties = chessboard::properties;
  const auto fault = properties::find_counterexample(properties::classic_solver(own_solver));
  EXPECT_FALSE(fault) << *fault;
}
