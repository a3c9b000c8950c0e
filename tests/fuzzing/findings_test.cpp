// Replays the puzzles in fuzz/findings. They are read as puzzles, and owe nothing to the decoder.

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "properties/core/library.hpp"
#include "properties/fuzzing/fuzz.hpp"
#include "properties/invariants/laws.hpp"

namespace chessboard::properties {
namespace {

Board board_from(const nlohmann::json& rows) {
  std::string text;
  for (const auto& row : rows) {
    text += (text.empty() ? "" : "/") + row.get<std::string>();
  }
  return board_from_text(text);
}

Pairs pairs_from(const nlohmann::json& kept, const char* key) {
  if (!kept.contains(key)) {
    return std::nullopt;
  }
  std::vector<LinePair> pairs;
  for (const auto& pair : kept[key]) {
    pairs.push_back({pair.at(0), pair.at(1)});
  }
  return pairs;
}

Puzzle puzzle_from(const nlohmann::json& kept) {
  const nlohmann::json moves{{"lines", Moves::lines},
                             {"rows", Moves::rows},
                             {"columns", Moves::columns},
                             {"cells", Moves::cells}};
  return {
      board_from(kept.at("board")),
      {.moves = moves.at(kept.at("moves").get<std::string>()),
       .adjacent = kept.at("adjacent"),
       .pinned_rows = kept.at("pin_rows").get<std::vector<std::size_t>>(),
       .pinned_columns = kept.at("pin_columns").get<std::vector<std::size_t>>(),
       .target = kept.contains("target") ? std::optional(board_from(kept["target"])) : std::nullopt,
       .row_pairs = pairs_from(kept, "row_pairs"),
       .column_pairs = pairs_from(kept, "column_pairs")},
      kept.at("nearest")};
}

void replay(const nlohmann::json& kept) {
  const Puzzle puzzle = puzzle_from(kept);
  if (kept.contains("swaps")) {
    const Nearness right =
        kept["swaps"] == -1 ? out_of_reach : Nearness{kept.value("wrong_cells", 0U), kept["swaps"]};
    EXPECT_EQ(laws::interval(library(), puzzle).at_most, right) << puzzle;
  }
  // A search with no known answer may never end. The laws of the search know when to stop it.
  for (const Invariant& invariant : catalogue()) {
    if (kept.contains("swaps") || invariant.is_about_the_library()) {
      const Outcome outcome = hold(invariant, library(), puzzle);
      EXPECT_FALSE(outcome.is_broken()) << report(invariant, outcome, puzzle);
    }
  }
}

TEST(Findings, StayFixed) {
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator("fuzz/findings")) {
    SCOPED_TRACE(file.path().string());
    replay(nlohmann::json::parse(std::ifstream(file.path())));
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(Findings, AreWrittenAsTheyAreRead) {
  SeededChoices choices(1);
  for (int done = 0; done < 100; ++done) {
    const Puzzle puzzle = any_puzzle(
        choices, {{under::all_and_nearest.begin(), under::all_and_nearest.end()}, {.max_side = 4}});
    const auto kept = nlohmann::json::parse(as_kept_finding(puzzle));
    ASSERT_EQ(puzzle_from(kept), puzzle);
    replay(kept);
  }
}

}  // namespace
}  // namespace chessboard::properties
