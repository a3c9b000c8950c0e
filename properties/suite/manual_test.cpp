#include <fstream>
#include <set>
#include <string>

#include <gtest/gtest.h>
#include <chessboard/rapidcheck.hpp>

#include "properties/invariants/catalogue.hpp"
#include "properties/suite/short_solver.hpp"

namespace chessboard::properties {
namespace {

/// Of each line of a page that starts with `prefix`, the rest.
std::multiset<std::string> lines_after(const std::string& page, const std::string& prefix) {
  std::multiset<std::string> found;
  std::ifstream file(SOURCE_DIR "/docs/" + page);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(prefix)) {
      found.insert(line.substr(prefix.size()));
    }
  }
  return found;
}

TEST(Manual, HasExactlyTheInvariantsOfTheCatalogue) {
  std::multiset<std::string> in_code{"`coq-model`"};  // It stands apart, since it needs Coq.
  for (const Invariant& invariant : catalogue()) {
    in_code.insert("`" + std::string(invariant.name) + "`");
  }
  std::multiset<std::string> in_manual = lines_after("invariants.md", "### ");
  in_manual.merge(lines_after("variants.md", "### "));
  EXPECT_EQ(in_manual, in_code);
}

CHESSBOARD_INVARIANT_TESTS(ShortSolver, classic_solver(fewest_swaps, {.max_side = 40}));

}  // namespace
}  // namespace chessboard::properties
