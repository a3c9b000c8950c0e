// Replays the puzzles in fuzz/findings. They are read as puzzles, and owe nothing to the decoder.

#include "properties/findings/findings.hpp"
#include "properties/core/failure.hpp"

#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "properties/core/json.hpp"
#include "properties/invariants/laws.hpp"
#include "properties/self_tests/library.hpp"

namespace chessboard::properties {
namespace {

void replay(const Finding& finding) {
  const auto& [puzzle, right_answer] = finding;
  if (right_answer) {
    EXPECT_EQ(laws::interval(library(), puzzle).at_most, *right_answer) << puzzle;
  }
  // A search with no known answer may never end. The self-tests know when to stop it.
  for (const Check& check : library_checks().subspan(right_answer ? 0 : catalogue().size())) {
    const Outcome outcome = check.on(puzzle);
    EXPECT_FALSE(outcome.is_broken()) << Failure(check, outcome, puzzle).report;
  }
}

Finding read(std::string_view text) { return read_finding(nlohmann::json::parse(text)); }

TEST(Findings, StayFixed) {
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator("fuzz/findings")) {
    SCOPED_TRACE(file.path().string());
    replay(read_finding(nlohmann::json::parse(std::ifstream(file.path()))));
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(Findings, AreWrittenAsTheyAreRead) {
  SeededChoices choices(1);
  for (int done = 0; done < 100; ++done) {
    const Puzzle puzzle =
        any_puzzle(choices, {Under{.nearest = Is::either}.families(), {.max_side = 4}});
    const Finding finding = read(as_kept_finding(puzzle));
    ASSERT_EQ(finding.puzzle, puzzle);
    replay(finding);
  }
}

TEST(Findings, InTheFirstFormatOpenWhole) {
  const Finding cells = read(R"({"board": ["01"], "target": ["10"], "moves": "cells",
      "adjacent": true, "pin_rows": [], "pin_columns": [], "nearest": false, "swaps": -1})");
  const Rules to_the_target{
      .moves = Moves::cells, .adjacent = true, .target = board_from_text("10")};
  EXPECT_EQ(cells.puzzle, (Puzzle{board_from_text("01"), to_the_target}));
  EXPECT_EQ(cells.right_answer, out_of_reach);
  const Finding lines = read(R"({"board": ["011", "100"], "moves": "columns", "adjacent": false,
      "pin_rows": [1], "pin_columns": [2], "row_pairs": [], "column_pairs": [[0, 1]],
      "nearest": true, "swaps": 1, "wrong_cells": 2})");
  const Rules rules{.moves = Moves::columns,
                    .pinned_rows = {1},
                    .pinned_columns = {2},
                    .row_pairs = std::vector<LinePair>{},
                    .column_pairs = {{{0, 1}}}};
  EXPECT_EQ(lines.puzzle, (Puzzle{board_from_text("011/100"), rules, true}));
  EXPECT_EQ(lines.right_answer, (Nearness{2, 1}));
}

TEST(Findings, WithAnUnknownRuleOrFormatAreRefused) {
  EXPECT_THROW(read(R"({"board": ["0"], "ring": true})"), std::invalid_argument);
  EXPECT_THROW(read(R"({"board": ["0"], "format": 3})"), std::invalid_argument);
}

}  // namespace
}  // namespace chessboard::properties
