#include "io/certificate/certificate.hpp"

#include <functional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <chessboard/solve.hpp>

#include "io/certificate/json.hpp"
#include "io/certificate/long_lists.hpp"
#include "io/read.hpp"

namespace chessboard::io {
namespace {

constexpr std::size_t largest = (std::size_t{1} << 53U) - 1;

std::string written(const Rules& rules, const Claim& claim) {
  std::string text;
  write_certificate(rules, claim, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string error_in(const std::string& text) {
  try {
    read_certificate(text, "file");
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

/// `marked` is one line, with ^ before the place that the message must name.
void expect_error(std::string marked, const std::string& cause) {
  const std::size_t place = marked.find('^');
  const std::string message = error_in(marked.erase(place, 1));
  EXPECT_TRUE(message.starts_with("file:1:" + std::to_string(place + 1) + ": ") &&
              message.find(cause) != std::string::npos)
      << marked.substr(0, 200) << "\ngave " << message << "\nnot column " << place + 1 << ", "
      << cause;
}

std::string with(const std::string& members) {
  return R"({"format":1,"rules":{},)" + members + "}";
}
std::string with_move(const std::string& move) {
  return with(R"("swaps":1,"moves":[)" + move + "]");
}
std::string with_rules(const std::string& rules) {
  return R"({"format":1,"swaps":0,"moves":[],"rules":)" + rules + "}";
}
std::string with_obstruction(const std::string& members) {
  return with(R"("swaps":-1,"moves":[],"obstruction":{"invariant":)" + members + "}");
}

TEST(Certificate, ReadsBackEveryKindOfClaimUnderEveryKindOfRules) {
  const std::vector<Move> moves{LineSwap{Axis::rows, 1, 2}, LineSwap{Axis::columns, largest, 0},
                                CellSwap{{3, 4}, {5, 6}}};
  const std::vector<Claim> claims{
      Answer{Solution{}},
      Answer{Solution{moves}},
      Answer{Solution{moves, {{{1, -2}, {}}, {{}, {INT32_MIN}}, {{INT32_MAX, 0, 7}}}}},
      Answer{PinnedLines{.axis = Axis::columns, .parts = {{{5, 1}, {2}}}}},
      Answer{OddRectangle{1, 2, 3, 4}},
      Answer{UnbalancedLine{Axis::columns, 5, 6}},
      Answer{PinnedLines{Axis::rows, {Stretch{1, 2}, Stretch{3, 4}}}},
      Answer{UnequalCounts{7, 8}},
      Nearest{moves, 9, 8, false},
      Nearest{{}, 3, 3, true},
  };
  const std::vector<Rules> all_rules{
      {},
      {.moves = Moves::rows, .adjacent = true, .pinned_rows = {3, 1}},
      {.moves = Moves::columns, .pinned_columns = {2}},
      {.moves = Moves::cells, .target = Board(1, 1)},
      {.row_pairs = {{{3, 1}, {0, largest}}}},
      {.row_pairs = std::vector<LinePair>{}, .column_pairs = {{{0, 1}}}},
  };
  for (const Claim& claim : claims) {
    for (Rules rules : all_rules) {
      const std::string text = written(rules, claim);
      const Certificate read = read_certificate(text, "file");
      EXPECT_EQ(read.needs_target, rules.target.has_value()) << text;
      rules.target.reset();
      EXPECT_TRUE(read.rules == rules && read.claim == claim && !read.contradiction) << text;
      EXPECT_EQ(text.find('\n'), text.size() - 1);
    }
  }
}

TEST(Certificate, TakesAnyOrderSpacingAndEscapesAndDefaultRules) {
  const Certificate read = read_certificate(
      "\xEF\xBB\xBF {\r\n\t\"moves\" : [ {\"b\":2 ,\"a\":1,\"swap\":\"r\\u006fws\"} ],\n"
      "\"swaps\":1, \"rules\":{ }, \"format\":1\n}\n\n",
      "file");
  const Claim expected = Answer{Solution{{LineSwap{Axis::rows, 1, 2}}}};
  EXPECT_TRUE(read.claim == expected && read.rules == Rules{} && !read.contradiction);
}

TEST(Certificate, ACountThatDisagreesIsFalseButWellFormed) {
  const std::string move = R"("moves":[{"swap":"rows","a":0,"b":1}])";
  const auto flaw = [](const std::string& members) {
    return read_certificate(with(members), "file").contradiction.value_or("none");
  };
  EXPECT_EQ(flaw(R"("swaps":2,)" + move), R"("swaps" is 2, but the length of "moves" is 1)");
  EXPECT_EQ(flaw(R"("swaps":-1,)" + move), R"("swaps" is -1, but the length of "moves" is 1)");
  EXPECT_EQ(flaw(R"("swaps":-1,"moves":[])"), R"("swaps" is -1, but no obstruction is given)");
  EXPECT_EQ(
      flaw(
          R"("swaps":0,"moves":[],"obstruction":{"invariant":"cell-count","ones":1,"goal_ones":2})"),
      R"("swaps" is 0, but an obstruction is given)");
}

// The words after "not JSON" are the parser's own, and most change with its version.
TEST(Certificate, RefusesWhatIsNotJson) {
  expect_error("^", "not JSON: ");
  expect_error(R"({"format":1,^)", "not JSON: ");
  expect_error(R"({"format":1,^})", "not JSON");
  expect_error(R"({"format":1e99^9})", "not JSON: ");
  expect_error(with_rules("{}") + "^{}", "not JSON: ");
  expect_error(with_rules("{}") + std::string("^\0more", 6), "a zero byte");
  EXPECT_EQ(error_in("x"), "file:1:1: not JSON: invalid literal");
  EXPECT_EQ(error_in("1e999"), "file:1:5: not JSON: number overflow parsing '1e999'");
  EXPECT_TRUE(error_in("[1xxxx]").ends_with("not JSON: invalid literal"));
}

TEST(Certificate, RefusesOtherFormatsFirst) {
  expect_error("^2", "expected an object, found 2");
  expect_error("^[[0,1],[1,0]]", "expected an object, found a list");
  expect_error("^{}", R"(lacks the key "format")");
  expect_error(R"({"moves":["new"],"format":^2,"new":0})", "expected format 1");
  expect_error(R"({"format":^"1"})", R"(found "1")");
}

TEST(Certificate, RefusesBadNumbers) {
  for (const std::string number : {"-1", "-0", "1.5", "1.0", "1e2", "9007199254740992",
                                   "18446744073709551616", "\"1\"", "null", "true"}) {
    expect_error(with_move(R"({"swap":"rows","a":0,"b":^)" + number + "}"),
                 "a whole number from 0 to 2^53 - 1, found " + number);
  }
  expect_error(with(R"("swaps":^-2,"moves":[])"), "expected -1 or a whole number");
  expect_error(with_rules(R"({"pin_rows":[0,^-1]})"), "a whole number");
}

TEST(Certificate, RefusesBadMovesAndNamesTheFirst) {
  expect_error(with(R"("swaps":0,"moves":^{"a":0})"), "expected a list, found an object");
  expect_error(with_move("^1,2"), "expected an object, found 1");
  expect_error(with_move(R"({"swap":^"lines","a":0,"b":1})"), R"("rows", "columns" or "cells")");
  expect_error(with_move(R"(^{"swap":"rows","a":0})"), R"(lacks the key "b")");
  expect_error(with_move(R"({"swap":"cells","a":[0,0],"b":^1})"), "expected a list, found 1");
  expect_error(with_move(R"({"swap":"cells","a":[0,0],"b":^[1]})"), "a list of 2 items, found 1");
}

TEST(Certificate, RefusesBadRulesAndObstructions) {
  expect_error(with_rules(R"({"moves":^"both"})"), R"(or "cells", found "both")");
  expect_error(with_rules(R"({"adjacent":^1})"), "true or false");
  expect_error("^" + with_rules(R"({"nearest":true})"), R"(lacks the key "wrong_cells")");
  expect_error(with_obstruction(R"(^"parity")"), R"(or "cell-count", found "parity")");
  expect_error(with_obstruction(R"("balance","axis":^"row","index":0,"ones":0)"),
               R"(expected "rows" or "columns")");
  expect_error(with_obstruction(R"("pinned-lines","axis":"rows","conflicts":^[[0,0]])"), "2 items");
}

TEST(Certificate, RefusesBadPairsPartsAndPotentials) {
  expect_error(with_rules(R"({"row_pairs":^"0-1"})"), "expected a list");
  expect_error(with_rules(R"({"row_pairs":[^0,1]})"), "expected a list, found 0");
  expect_error(with_rules(R"({"column_pairs":[[0,1],^[0,1,2]]})"), "2 items, found 3");
  expect_error(with_obstruction(R"("pinned-lines","axis":"rows","parts":[[0],^[]])"),
               "at least one line");
  expect_error(with_obstruction(R"("pinned-lines","axis":"rows","parts":[^[],[0]])"),
               "at least one line");
  expect_error(with_obstruction(R"("pinned-lines","axis":"rows","parts":^[[0],[1],[2]])"),
               "2 items, found 3");
  expect_error(
      with_obstruction(R"("pinned-lines","axis":"rows","parts":[[0],[0]],^"conflicts":[])"),
      "does not belong");
  const std::string none = R"("swaps":0,"moves":[],)";
  expect_error(with(none + R"("row_potentials":[^0,1])"), "expected a list, found 0");
  expect_error(with(none + R"("row_potentials":^{"a":[0]})"), "expected a list, found an object");
  expect_error(with(none + R"("cell_potentials":[[0,^2147483648]])"), "from -2^31 to 2^31 - 1");
  expect_error(with(none + R"("cell_potentials":[[^0.5]])"), "found 0.5");
}

TEST(Certificate, RefusesUnknownAndRepeatedKeys) {
  expect_error(with_rules(R"({^"diagonal":true})"), R"("diagonal" does not belong)");
  expect_error(with(R"("swaps":0,"moves":[],^"exact":true)"), R"("exact" does not belong)");
  expect_error(with(R"("swaps":0,"moves":[],^"moves":[])"), R"("moves" appears twice)");
  expect_error(with_move(R"({"swap":"rows","a":0,^"\u0061":1,"b":2})"), "appears twice");
  std::string many;
  for (int left = 1 << 16; left > 0; --left) {
    many += R"("a":0,)";
  }
  expect_error("^{" + many + R"("a":0})", R"(lacks the key "format")");
}

TEST(Certificate, BoundsDepthAndSizeButNotTheMoves) {
  expect_error(std::string(json::max_depth, '[') + "^" + std::string(100'000, '['), "nested");
  std::string zeros;
  for (std::size_t count = 1; count < json::max_values; ++count) {
    zeros += "0,";
  }
  expect_error("[" + zeros + "^0]", "values outside the lists");
  std::size_t taken = 0;
  const std::string text = R"({"moves":[)" + zeros + "0]}";
  Source source("file", text);
  json::parse(source, [&](auto /*around*/, const json::Value&) { return ++taken != 0; });
  EXPECT_EQ(taken, json::max_values);
}

TEST(Certificate, BoundsTheTextOfOneValueAndOfAll) {
  constexpr std::size_t most = std::size_t{16} << 20U;
  expect_error(std::string(most, ' ') + "^[]", "expected an object");
  expect_error("^" + std::string(most + 1, ' ') + "[]", "no value ends in the next 16 MiB");
  const std::string half = '"' + std::string((most / 2) - 4, 'x') + R"(\n")";
  const std::string nearly = '"' + half.substr(2);
  expect_error("^[" + half + ',' + nearly + ']', "expected an object");
  expect_error('[' + half + ",^" + half + ']', "more than 16 MiB");
}

TEST(Certificate, EachLongListMayPassTheLimitOnOtherValues) {
  const std::vector<std::size_t> lines(json::max_values, 7);
  const Rules rules{.pinned_rows = lines,
                    .column_pairs = std::vector(lines.size(), LinePair{0, 1})};
  for (const Claim& claim :
       {Claim{Answer{PinnedLines{.axis = Axis::rows, .parts = {{{1}, lines}}}}},
        Claim{Answer{Solution{{}, {.cells = {Potential(lines.size())}}}}}}) {
    const Certificate read = read_certificate(written(rules, claim), "file");
    EXPECT_TRUE(read.rules == rules && read.claim == claim);
  }
}

TEST(Certificate, ALongListEndsAtItsLimit) {
  LongLists lists;
  lists.seen["pins"] = max_listed_moves - 1;
  const auto read_a_pin = [&] {
    Source source("file", R"({"rules":{"pin_rows":[0]}})");
    json::parse(source, std::bind_front(&LongLists::take, &lists));
  };
  EXPECT_NO_THROW(read_a_pin());
  EXPECT_THROW(read_a_pin(), json::Mistake);
}

TEST(Certificate, IsNotWrittenIfItCouldNotBeRead) {
  const std::vector<std::size_t> pins(max_listed_moves);
  const std::vector<LinePair> pairs(max_listed_moves);
  for (const Rules& rules : {Rules{.pinned_rows = {1}, .pinned_columns = pins},
                             Rules{.row_pairs = pairs, .column_pairs = {{{0, 1}}}}}) {
    EXPECT_THROW(written(rules, Answer{}), std::invalid_argument);
  }
  EXPECT_NO_THROW(written({.pinned_rows = pins, .row_pairs = pairs}, Answer{}));
}

TEST(Certificate, MessagesCountCharactersAndStayShortAndPlain) {
  EXPECT_EQ(error_in("{\r\n\"\\\"é\":0,\"format\":\"é" + std::string(99, 'x') + "\"}"),
            "file:2:18: expected format 1, the only one that this version reads, found \"??" +
                std::string(37, 'x') + "...");
  EXPECT_EQ(json::excerpt(" ~\x7F", 3), " ~?");
}

TEST(Certificate, AnErrorLineIsJsonWhateverTheMessage) {
  EXPECT_EQ(error_line("\"a\"\n\xFF"), "{\"error\":\"\\\"a\\\"\\n\\ufffd\"}\n");
}

}  // namespace
}  // namespace chessboard::io
