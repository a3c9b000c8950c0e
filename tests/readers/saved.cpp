// Boards as other programs save them, and among the text that people put around them.

#include <vector>

#include "reading.hpp"

namespace chessboard::test {
namespace {

using namespace std::string_view_literals;
using Notes = std::vector<std::string>;

void expect_all(std::string_view board, std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) {
    expect_boards({{text, board}});
  }
}

Notes notes_on(std::string_view text) {
  Notes notes;
  io::read_board_bytes(text, "in", [&](const std::string& note) { notes.push_back(note); });
  return notes;
}

TEST(Saved, AsMarkdown) {
  expect_all(
      "011/100",
      {"```\n011\n100\n```", "Board\n=====\n```\n011\n100\n```\n---\nThanks\n---",
       "a    b    c\n---  ---  ---\n0    1    1\n1    0    0",
       "Here it is:\n\n~~~c++\n0 1 1\n1 0 0\n~~~\n\nWhat now?\n",
       "| a | b | c |\n| - | - | - |\n| 0 | 1 | 1 |\n| 1 | 0 | 0 |\n\nSome text.",
       "a | b | c\n--- | --- | ---\n0 | 1 | 1\n1 | 0 | 0", "| | | |\n|-|-|-|\n|0|1|1|\n|1|0|0|",
       "|   | 0 | 1 | 2 |\n|--:|--:|--:|--:|\n| 0 | 0 | 1 | 1 |\n| 1 | 1 | 0 | 0 |",
       "+===+===+===+\n| 0 | 1 | 1 |\n+---+---+---+\n| 1 | 0 | 0 |\n+---+---+---+"});
  expect_boards({{"|1|1|\n|:-:|:-:|\n|1|0|\n|0|0|", "11/10/00"}});
  expect_errors({
      {"```\n01\n```\n```\n10\n```", "5:1: a row after the end of the fence or table"},
      {"```\n01\n```\nand then comes 10", "4:1: this line holds a row"},
      {"|0|1|\n|-|-|\n|0|1|\n|1|0|", "1:2: this line may be the table's header or its first row"},
      {"|a|b|\n|-|-|\n| - | - |\n|1|0|", "3:3: a cell must be"},
      {"111\n---\n111", "2:1: a cell must be"},
      {"|0|1|1|\n|0||1|", "2:4: an empty cell"},
  });
}

TEST(Saved, AsPrintedRows) {
  expect_all("011/100", {"[0, 1, 1]\n[1, 0, 0]", "Board:\n[0. 1. 1.]\n[1. 0. 0.]",
                         "[False  True  True]\n[ True False False]", "2 3\n(0, 1, 1),\n(1, 0, 0),",
                         " ['0', '1', '1']\n ['1', '0', '0']", "[1] Introduction\n011\n100"});
  expect_boards({{"[0,]\n[1,]\n[1,]", "0/1/1"}, {"[ True] # top\n[False]", "1/0"}});
  expect_errors({{"[0,1,1,0]", "1:1: a bracketed board is a list of rows"},
                 {"[0,1],[1,0]", "1:7: expected the line to end after the row"},
                 {"[0,1]\n[1,0", "2:5: the text ends inside the row"}});
}

TEST(Saved, ByMatlab) {
  expect_all(
      "011/100",
      {"[0,1,1;1,0,0]", "A = [0 1 1\r\n     1 0 0];", "A = [ % rows\n 0 1 1; % top\n 1 0 0;\n];",
       "A = logical([0 1 ...\n 1; 1 0 0])", "[false true true; true false false]",
       "[[0 1 1]; [1 0 0]]", "values in [0;1]\n011\n100", "A =\n\n  0  1  1\n  1  0  0\n"});
  expect_errors({{"A = [0 1; 1]", "1:11: this row has 1 cell"},
                 {"A = [0 1; 1 0", "1:14: the text ends inside the board"},
                 {"A = [0,,1; 1 0]", "1:8: an empty cell"},
                 {"A = [0; 1]; B = [1; 0]", "1:17: a second board"},
                 {"[0" + repeated(" 1", 36) + "\n" + repeated(" 1", 37) + "]",
                  "1:75: this may be a flat list"}});
}

TEST(Saved, ByNumPy) {
  expect_all("01/10", {"[[np.False_, np.True_], [np.float64(1.0), np.uint8(0)]]",
                       "((np.int64(0), np.int64(1)), (np.int64(1), np.int64(0)))",
                       "[array([0, 1]), array([1, 0], dtype=int8)]", "# 2 2\n0 1\n1 0\n# end\n",
                       "# a,b\n# 0 is white\n0,1\n1,0\n#end"});
  expect_errors({{"[[np.int64(2)]]", "1:3: a cell must be 0 or 1, not \"np.int64(2)\""},
                 {"[[np.cos(0)]]", "1:3: a cell must be"},
                 {"[array([0, 1], [1, 0])]", "1:16: expected ')'"},
                 {"# A\n011\n100\n# B\n011\n100", "5:1: an empty line or a comment parts"}});
}

TEST(Saved, ByRAndPandas) {
  expect_all("01/10",
             {"\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",1,0", ";1;2\n1;FALSE;TRUE\n2;TRUE;FALSE",
              "\"V1\" \"V2\"\n\"1\" 0 1\n\"2\" 1 0", "  V1 V2\n1  0  1\n2  1  0",
              "     [,1] [,2]\n[1,]    0    1\n[2,]    1    0", ",a,b\nx,0,1\ny,1,0",
              "id,a,b\n0,0,1\n1,1,0", "0,1\nFalse,True\nTrue,False", "0\t1\n0.0\t1.0\n1.0\t0.0",
              "\"0\",\"1\"\n0,1\n1,0", "a,b\n0,1\nTrue,False"});
  expect_boards({{"0\nTrue\nFalse", "1/0"}, {"1,2,3\n0,1,1", "011"}, {"00\n11", "00/11"}});
  expect_errors({{",a,b\n1,0,1\n3,1,0", "3:1: the header leaves room for an index column"},
                 {",a,b\nO,0,1\n1,1,0", "3:1: the header leaves room for an index column"}});
}

TEST(Saved, WithANoteWhereTheReadingIsInDoubt) {
  EXPECT_EQ(
      notes_on("0,1\n0,1\n1,0"),
      Notes{"in:1:1: read this line as a row; if it is pandas' header, save with header=False"});
  EXPECT_EQ(notes_on("2\n0,1\n1,0"), Notes{});
  EXPECT_EQ(notes_on("0 1\n1 0\n# end"), Notes{"in:3:1: skipped the comment \"# end\""});
  EXPECT_EQ(notes_on("Input: [[0,1]]\nOutput: 1\nExplanation:\n01\n10"),
            Notes{"in:4:1: skipped a grid in the example's explanation"});
  EXPECT_EQ(notes_on("Input: [[0,1]]\nExplanation: it becomes [[1,0]]"),
            Notes{"in:2:25: skipped a grid in the example's explanation"});
  expect_errors({{"Input: [[0,1]]\nOutput: 0\nInput:\n01\n10", "4:1: this line holds a row"},
                 {"[[0,1]]\nExplanation: none\nExample 2: [[1,0]]", "3:12: a second board"},
                 {"[[0,1]]\nOutput: [[1,0]]", "2:9: a second board"},
                 {"[[0,1]]\nTarget:\n01\n10", "3:1: this line holds a row"},
                 {"Output:\n01\n10\n[[0,1]]", "2:1: this line holds a row"}});
}

TEST(Saved, AsJson) {
  expect_all("01", {R"({"moves":[[0,1],[1,2]],"board":[[0,1]]})", R"([{"id":1,"rows":["01"]}])",
                    R"({"name":"#a","input":"board = [[0,1]]"})", R"(n = "a #b"; b = [[0,1]])",
                    R"({"columns":["0","1"],"index":[0],"data":[[0,1]]})",
                    R"({"ids":["101","102"],"on":["2010-10-11"],"cells":[[0,1]]})",
                    R"({"grid":[[0,1]],"moves":[["row",0,1]]})", R"({tags: ["easy"], b: [[0,1]]})",
                    "{'name': 'a #b', 'tags': ['x'], 'grid': ((0, 1),)}",
                    R"({"a":")" + repeated("x", 70'000) + R"(","b":["x"],"c":[[0,1]]})"});
  expect_errors(
      {{R"({"note":"#a","board":[[0,1]],"goal":[[1,0]]})", "1:37: a second board"},
       {R"({"board":[[2,2]],"goal":[[1,0]]})", "1:12: a cell must be"},
       {R"({"grid":[[2,2]],"goal":[[1,0]]})", "1:11: a cell must be"},
       {R"({"from":[[0,1,2]],"to":[[1,0,1]]})", "1:15: a cell must be"},
       {R"({"board":[0,1],"goal":[[1,0]]})", "1:1: there is no board under the key \"board\""},
       {R"({"goal":[[1,0]],"grid":[]})", "1:1: there is no board under the key \"grid\""},
       {R"({"0":{"0":0,"1":1}})", "1:1: there is no board"}});
}

TEST(Saved, AsJsonWithTheBoardInAString) {
  expect_all("01/11", {R"({"board":"[[0,1],[1,1]]","solution":[[0,1],[1,0]]})",
                       R"({"moves":[[0,1]],"tags":["a"],"board":"[[0,1],\n[1,1]]"})",
                       R"({"case":{"after":["01","10"],"grid":"[0 1; 1 1]"}})",
                       R"({"input":"board = [[0,1],[1,1]]\nOutput: 1","output":[[0,1],[1,0]]})",
                       R"({"text":"{\"board\": [[0,1],[1,1]]}"})",
                       R"({"note":"[[1,1]]","board":[[0,1],[1,1]],"row":[1,0]})"});
  expect_errors({
      {R"({"start":"[[0,1]]","solution":[[1,0]]})", "1:31: a second board"},
      {R"({"start":"[[0,1]]","data":[[1,0]]})", "1:11: a second board"},
      {R"({"start":"[[0,1]]","end":{"board":[[1,0]]}})", "1:11: a second board"},
      {R"({"board":"[[0,1]]","goal":"[[1,0]]"})", "1:28: a second board"},
      {R"({"board":"[[0,1]]","grid":[[1,0]]})", "1:27: a second board"},
      {R"({board:"[[0,1]]",solution:[[1,0]]})", "1:27: a second board"},
      {R"({"board":"01/11","solution":[[1,0]]})", "1:1: there is no board under the key"},
      {R"({"board":null,"solution":[[1,0]]})", "1:1: there is no board under the key"},
      {R"({"start":"01\n11","solution":[[1,0]]})", "1:1: this line holds a row"},
      {R"({"start":[[2,2]],"solution":[[1,0]]})", "1:12: a cell must be"},
  });
}

TEST(Saved, ByRWithOneColumn) {
  expect_all("0/1", {"\"\",\"V1\"\n\"1\",0\n\"2\",1", ";V1\n1;0\n2;1", "\"V1\"\n\"1\" 0\n\"2\" 1",
                     "\"V1\"\n0\n1", "X1\nFALSE\nTRUE", "  V1\n1  0\n2  1",
                     "     [,1]\n[1,]    0\n[2,]    1"});
  expect_errors({{"V1\n01", "1:1: this line holds a row"}, {"1x\n0", "1:1: a cell must be"}});
}

TEST(Saved, AsRust) {
  expect_all("01/11", {"let b: Vec<Vec<i32>> = vec![vec![0, 1], vec![1, 1]];", "vec![[0,1],[1,1]]",
                       "assert_eq!(Solution::solve(&vec![\n vec![0,1],\n vec![1,1],\n]), -1);"});
  expect_errors({{"vec![vec![0;1];1]", "1:12: a cell must be"},
                 {"vec![vec![0,1];2]", "1:16: expected a row"},
                 {"vec![0;1]", "1:10: there is no board"}});
}

TEST(Saved, AValueThatIsMissingIsAnError) {
  for (const std::string value : {"#REF!", "#N/A", "#DIV/0!", "#NAME?", "####", "#\u00A1VALOR!",
                                  "#NV", "#Num!", "Err:502", "NA", "nan", "None", "NULL", "<NA>"}) {
    for (const std::string gap : {",", ";", "\t", " "}) {
      const auto row = [&gap](const std::string& left, const std::string& right) {
        return std::string(left).append(gap).append(right) + '\n';
      };
      for (const std::string& bad : {row(value, value), row(value, "1"), row("1", value)}) {
        expect_errors({{bad + row("0", "1") + row("1", "0"), "1:"},
                       {row("a", "b") + bad + row("1", "0"), "2:"},
                       {row("0", "1") + bad + row("1", "0"), "2:"},
                       {row("0", "1") + row("1", "0") + bad, "3:"},
                       {bad + bad, "1:"}});
      }
    }
    expect_errors(
        {{value + "\n0\n1", "1:1: a cell must be"}, {"01\n" + value, "2:1: a cell must be"}});
  }
  expect_errors({{"NANA\n01", "1:1: a cell must be"},
                 {"0 1\n# #", "2:1: a cell must be"},
                 {"[None, None]\n[0, 1]\n[1, 0]", "1:2: a cell must be"},
                 {"no data,no data\n0,1", "1:1: this line may be a row with values"},
                 {"x,1,y\n0,1,1", "1:1: this line may be a row with values"},
                 {"a,b\n,\n0,1", "2:1: a row of empty cells below the header"}});
  expect_all("01/11",
             {"## Board 1\n0 1\n1 1", "Null model\n0 1\n1 1", "#a,b\n0,1\n1,1 #2",
              "col 1,col 2\n0,1\n1,1", "Board 1,\n,\n0,1\n1,1", "Unnamed: 0,a,b\n0,0,1\n1,1,1"});
}

TEST(Saved, ARowIsNeverSkipped) {
  expect_all("011/100",
             {"011 # top row\n100 // bottom", "0,1,1,# top\n1,0,0", "Board 101\n0,1,1\n1,0,0",
              "2 3 % size\n011\n100", "[[0,1,1],[1,0,0]]\nOutput:\n100"});
  expect_errors({
      {"0,1,1,,black is one and white is zero\n1,0,0", "1:1: this line holds a row and other text"},
      {"Title\nthe top row:011\n100", "2:1: this line holds a row"},
      {"011 is the top row of the board\n1,0,0", "1:1: this line holds a row"},
      {"# 0 1 1\n1 0 0", "1:1: this line holds a row"},
      {"1 0 0\n# 0 1 1", "2:1: this line holds a row"},
      {"1 is at the top\n0", "1:1: this line holds a row"},
      {"[True] is at the top\n[False]\n[True]", "1:1: this line holds a row"},
      {"0 1 1 as in [[1]]\n1 0 0", "1:1: this line holds a row"},
      {"0 1\n[[0,1],[1,0]]", "1:1: this line holds a row, but stands outside"},
      {"[[0,1,1]]\n\n010", "3:1: this line holds a row, but stands outside"},
      {"10\n[[0,1]]\n1,0", "3:1: this line holds a row, but stands outside"},
      {"0,1\n\"a label\",1,1", "2:1: a cell must be"},
      {"| 0 | 1 |\n- | 0 | 1 |", "1:1: an empty cell"},
      {"0,1\n#N/A,1", "2:1: a cell must be"},
      {"0,1,#N/A", "1:5: a cell must be"},
  });
}

TEST(Saved, InABinaryFormat) {
  expect_errors({
      {"PK\3\4[[0,1]]", " is a workbook (.xlsx, .ods) or another zip archive, not text; export"},
      {"\x89PNG\r\n", " is a PNG image, not text; convert"},
      {"\x93NUMPY\1", " is a NumPy array (.npy), not text; export"},
      {"%PDF-1.7\n[[0 1]]", " is a PDF document"},
      {"0\0,\0001\0"sv, " is binary, or UTF-16 without a byte-order mark (byte 2 is zero)"},
  });
  expect_boards({{"[[0,1]]\0\0"sv, "01"}});
}

}  // namespace
}  // namespace chessboard::test
