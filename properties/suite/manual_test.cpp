#include <fstream>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "properties/faulty/faulty.hpp"
#include "properties/invariants/catalogue.hpp"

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
  std::multiset<std::string> in_code;
  for (const Invariant& invariant : catalogue()) {
    in_code.insert("`" + std::string(invariant.name) + "`");
  }
  EXPECT_EQ(lines_after("invariants.md", "### "), in_code);
}

TEST(Manual, NamesWhatCatchesEachFaultySolver) {
  for (const FaultySolver& faulty : faulty_solvers()) {
    const auto rows = lines_after("evidence.md", "| `" + std::string(faulty.name) + "` | `" +
                                                     std::string(faulty.caught_by) + "` |");
    EXPECT_EQ(rows.size(), 1U) << faulty.name;
  }
}

}  // namespace
}  // namespace chessboard::properties
