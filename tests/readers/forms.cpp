// Small cases of each way to write a board, and of each way to get it wrong.

#include <vector>

#include "reading.hpp"

namespace chessboard::test {
namespace {

using namespace std::string_view_literals;

TEST(Bracketed, ReadsEachLanguage) {
  expect_boards({
      {"[[0,1,1],[1,0,0]]", "011/100"},
      {"[\n\t[\n\t\t0,\n\t\t1\n\t]\n]\n", "01"},
      {"[[0 1]\n [1 0]]", "01/10"},
      {"array([[0., 1.],\n [1., -0.]], dtype=float32)", "01/10"},
      {"[[ True False]\n [false TRUE]]", "10/01"},
      {"[['0', \"1\"], [1.0, 0E-00]]", "01/10"},
      {"((0, 1), (1, 0))", "01/10"},
      {"((True,), (False,))", "1/0"},
      {"np.array(((False, True),))", "01"},
      {"['01', \"10\",]", "01/10"},
      {"int[][] b = new int[][]{{0,1},{1,0}};", "01/10"},
      {"{ new int[] {0,1}, new int[]{1,1} }", "01/11"},
      {"int main() { int a[1][2] = {{0, 1,},}; }", "01"},
      {"int a[2][N] = {{0,1}};", "01"},
      {"char a[1][3] = {\"01\"};", "01"},
      {"a[3][3]; b = {{0,1}}", "01"},
      {"[[0,\u00A01\u00A0]]", "01"},
  });
}

TEST(Bracketed, SkipsLabelsCommentsAndTextAfter) {
  expect_boards({
      {"Example #1: board = [[0,1]]\nOutput: 1\n", "01"},
      {"see https://example.com/ [[0,1]] (the first)", "01"},
      {R"({"board":[[0,1]],"expected":0})", "01"},
      {R"(boards["a"] = all[i]["b"] = x[5][5] = [[0,1]])", "01"},
      {"1\n\n12\n0: [[0,1]]\n0\n", "01"},
      {"// [[1,1]]\n# [[1,1]]\n[ /* [1,1], */ [0/**/,1# c\n]] // [[0,0]]", "01"},
      {"[[0,1]] /* open", "01"},
      {"[[0,1]]\n[done]", "01"},
  });
}

TEST(Bracketed, NamesEachFault) {
  expect_errors({
      {"[[0,1],\n [1,2]]", "2:5: a cell must be 0 or 1, not \"2\""},
      {"\u00E4 = [[10]]", "1:7: a cell must be 0 or 1, not \"10\""},
      {"[[-1]]", "1:3: a cell must be"},
      {"[[0.5]]", "1:3: a cell must be"},
      {"[[1e1]]", "1:3: a cell must be"},
      {"[[1e]]", "1:3: a cell must be"},
      {"[['1\"]]", "1:3: a cell must be"},
      {"[[0.99999999999999999999]]", "1:3: a cell must be"},
      {"[[0,\x1B[2J]]", R"(1:5: a cell must be 0 or 1, not "\x1b[2J")"},
      {"[[0,,1]]", "1:5: an empty cell"},
      {"[[0,1],[1]]", "1:8: this row has 1 cell, not 2"},
      {"[[]]", "1:2: a row with no cells"},
      {"[[0,1],[1", "1:10: the text ends inside the row"},
      {"[[0,1]", "1:7: the text ends inside the board"},
      {"[[0,1}]", "1:6: expected ']' to close the row, found \"}\""},
      {"[[0,1],1]", "1:8: expected a row in brackets or quotes"},
      {"[\"O1\"]", "1:3: expected 0, 1 or the closing quote, found \"O\""},
      {"[\"01\u201D]", "1:5: expected 0, 1 or the closing quote, found \"\u201D\""},
      {"[\"01\n", "1:5: expected 0, 1 or the closing quote, but the line ends"},
      {"{{0}, new Row(0)}", "1:7: expected a row in brackets or quotes"},
      {"[[0 1 ... 1 0]]", "1:7: a cell must be 0 or 1, not \"...\": cells were left out"},
      {"[[0 1]\n ...\n [1 0]]", "2:2: a cell must be 0 or 1, not \"...\": cells were left out"},
      {"[[[0]],[[1]]]", "1:3: the brackets are nested too deep"},
      {"int a[2][3] = {{0,1},{1,0}};", "1:16: this row has 2 cells, but the declaration says"},
      {"array([0,1,1,0]).reshape(2,2)", "1:30: there is no board"},
      {"[[0,1]],[True,False]]", "1:9: this line holds a row"},
      {"[[0,1]] [1,0]", "1:9: this line holds a row"},
      {"{{0,1}} {1,0}", "1:9: this line holds a row"},
      {"['01'],'10']", "1:8: this line holds a row"},
      {"[[0,1]]]", "1:8: \"]\" may change the board"},
      {"A = [[0]], B = [[1]]",
       "1:16: a second board; give a target in a file of its own with --to, "
       "or one bracketed board a line with --batch"},
      {"0, 1\n1;0\n11\n[[0]]", "1:1: this line holds a row"},
  });
  expect_errors({{repeated("[", 100'000), "1:3: the brackets are nested too deep"},
                 {"[[1." + repeated("0", 70) + "1]]", "1:3: a cell must be"},
                 {"[[" + repeated("\x80", 70), "1:3: a cell must be"},
                 {"[[0]" + repeated("\x80", 9), "1:5: expected a row"},
                 {"a[" + repeated("7", 70) + "] [[2]]", "1:77: a cell must be"}});
}

TEST(Grid, ReadsEachSeparatorAndLineEnd) {
  expect_boards({
      {"011\n100", "011/100"},
      {"0\n1\n", "0/1"},
      {"\n  0  1 \r  1  1\r\r", "01/11"},
      {"0\t1\r\n1\t1\r\n\t\r\n", "01/11"},
      {"0 , 1,\n1,\t1\n,,\n", "01/11"},
      {";0;1\n;1;1\n", "01/11"},
      {"\"0\",\"1\",\"\"\n\"1\",\"1\",\"\"\n", "01/11"},
      {"\"01\",,\n\"11\",,\n", "01/11"},
      {"FALSE,TRUE\nTRUE,TRUE", "01/11"},
      {"0.0e+00 1.0e+00\n", "01"},
      {"0\u00A01\n", "01"},
      {"011\n110\n \n000", "011/110/000"},
      {",a\n0,1\n\n1,0\n2,0", "1/0/0"},
      {"01\r\r\n11\r\r\n00\r\r\n", "01/11/00"},
  });
}

TEST(Grid, TakesTheFirstLineAsARowIfItCan) {
  expect_boards({
      {"1", "1"},
      {"10", "10"},
      {"1\n0", "1/0"},
      {"10\n01", "10/01"},
      {"1 1\n0 1", "11/01"},
      {"0,1\n1,1", "01/11"},
      {",0,1\n,1,1", "01/11"},
      {"1 1\n0", "0"},
      {"1 1\nname\n0", "0"},
      {"2\n01\n11", "01/11"},
      {"3,1,,\n0\n1\n\n1", "0/1/1"},
      {"1 10\n0000011111", "0000011111"},
  });
  EXPECT_EQ(read("10\n" + repeated("0000011111\n", 10)), repeated("0000011111/", 9) + "0000011111");
}

TEST(Grid, SkipsTitlesHeadersAndIndices) {
  expect_boards({
      {"Board 1\n\nc0,c1\n0,1", "01"},
      {"P1 results\n01", "01"},
      {"P1st\n01", "01"},
      {"\u76E4\u9762\n01", "01"},
      {"2nd try\n2\nleft right\n01\n11", "01/11"},
      {"0,1,2\n0,1,1\n1,0,0", "011/100"},
      {",0,1,2\n0,0,1,1\n1,1,0,0\n2,1,1,1", "011/100/111"},
      {",0,1\n0,1,1\n1,0,1", "11/01"},
      {"\t0\n0\t1\n1\t1", "1/1"},
      {",left side,\"right, far\"\n0,1,1\n1,0,1", "11/01"},
      {"\"\",\"0\",\"1\"\n\"0\",1,1", "11"},
      {"   a  b\n0  1  1\n1  0  1", "11/01"},
      {"   0  1\n0  1  1\n1  0  1", "11/01"},
      {"id,0,1,2\n0,0,1,1", "011"},
      // None of these titles leaves a corner free.
      {",My board,,\n0,1,1\n1,0,1", "011/101"},
      {" My board\n0 1 1\n1 0 1", "011/101"},
      {"id,0,1,2\n0,1,1", "011"},
      {"ab cd\n0 1 1\n1 0 1", "011/101"},
  });
}

TEST(Grid, NamesWhatItSkipsUnlessItFails) {
  std::vector<std::string> notes;
  const io::Notify notify = [&](const std::string& note) { notes.push_back(note); };
  io::read_board_bytes("My \x1B board\n,0,1,2\n0,1,1,0\n", "in", notify);
  EXPECT_THROW(io::read_board_bytes("Title\n012\n", "in", notify), io::InputError);
  EXPECT_EQ(notes,
            (std::vector<std::string>{R"(in:1:1: skipped the title or header "My \x1b board")",
                                      R"(in:2:2: skipped the header "0,1,2")",
                                      "in:3:1: skipped the index column"}));
}

TEST(Grid, TakesNoMistypedRowForATitle) {
  expect_errors({
      {"1l000\n10000", "1:1: a cell must be"},
      {"x0 1\n0 1", "1:1: a cell must be"},
      {"10x00\n10000", "1:3: expected a cell, 0 or 1, found \"x\""},
      {"0,1,1,O\n0,1,1,0", "1:7: a cell must be 0 or 1, not \"O\""},
      {"O l\n0 1", "1:1: a cell must be"},
      {"1,NaN\n0,1", "1:3: a cell must be"},
      {"None,1,0\n0,1,0", "1:1: a cell must be"},
      {"Ture,False\nTrue,True", "1:1: a cell must be"},
      {"2.0e+00 2.0e+00\n0 1", "1:1: a cell must be"},
      {"0110 x\n0110", "1:1: a cell must be 0 or 1, but this one has several digits"},
      {"----\n0110", "1:1: a cell must be"},
      {"01\nend", "2:1: a cell must be"},
  });
}

TEST(Grid, NamesEachFault) {
  expect_errors({
      {"", "1:1: there is no board"},
      {"Only a title\n", "2:1: there is no board"},
      {"0 1 1\r\n0 1\r\n", "2:1: this row has 2 cells, not 3"},
      {"101\r01\r", "2:1: this row has 2 cells, not 3"},
      {"0 1\n0 1 1\n1 0 1", "2:1: this row has 3 cells, not 2"},
      {"0,1,1\n0,,1", "2:3: an empty cell"},
      {"0\t\t1\n0\t1\t", "1:3: an empty cell"},
      {"1,1,\n,0,1", "2:1: an empty cell"},
      {",1,1\n0,1,", "1:1: an empty cell"},
      {"0,0;1,0", "1:4: cells are separated by both ',' and ';'"},
      {"0 1,1,0,1", "1:4: cells are separated by both ' ' and ','"},
      {"\"01\n", "1:4: expected 0, 1 or the closing quote"},
      {"0\xC2 1", R"(1:1: a cell must be 0 or 1, not "0\xc2")"},
      {"01\n10\n\n10\n01",
       "4:1: an empty line or a comment parts the rows above; remove it, or for two"},
      {"0110\n1001\n\n0101\n1010", "4:1: an empty line or a comment parts"},
      {"0,1,1\n,,\n1,0,0", "3:1: an empty line or a comment parts"},
      {"3\n01\n10\n11\n00", "2:1: this row has 2 cells, but the size line says 3 x 3"},
      {"2\n0 1\n", "1:1: the size line says 2 x 2 (rows x columns), but the number of rows is 1"},
      {"2\n01\n10\n11", "4:1: a row too many"},
      {"2\n2\n01\n10", "2:1: a cell must be"},
      {"2 0\n01\n10", "1:1: a cell must be"},
      {"2 2 2\n01\n10", "1:1: a cell must be"},
      {"0,1,2\n0,1", "2:1: the header names 3 columns, but this row has 2"},
      {",0,1\n1,0,1", "2:1: the header leaves room for an index column, so expected 0"},
      {",0,1\n0,0,1\n1", "3:2: expected a cell after the index, but the input ends"},
  });
}

TEST(Grid, JudgesLinesLongerThanItsSample) {
  std::string header;
  std::string names;
  for (int column = 0; column < 20'000; ++column) {
    header += ',' + std::to_string(column);
    names += ",c" + std::to_string(column);
  }
  const std::string row = repeated("1", 20'000);
  EXPECT_EQ(read(header + "\n0" + repeated(",1", 20'000)), row);
  EXPECT_EQ(read(names + "\n0" + repeated(",True", 20'000)), row);
  EXPECT_EQ(read(",Title\n0" + repeated(",True", 20'000)), '0' + row);
  expect_errors({{header + ",7\n", "1:108892: expected 20000 in the header, found \"7\""},
                 {"100000\n" + repeated("1", 100'000), "1:1: the size line says 100000 x 100000"}});
}

TEST(Pbm, ReadsBothKinds) {
  expect_boards({
      {"P1\n# a\n3 # b\n2\n0 1 1\n# c\n10\r\n0\n", "011/100"},
      {"P1#c\n3 2 011100", "011/100"},
      {"P4\n9 2\n\x6F\xFF\x90\x7F", "011011111/100100000"},
      {"P4 8 2\n\n ", "00001010/00100000"},
      {"P4 2 1\n\x40\n", "01"},
      {"P4 2 1#c\n\x40", "01"},
      {"P4 2 1#c\n\n\x40", "01"},
      {"P4 8 1#c\n\n", "00001010"},
  });
}

TEST(Pbm, NamesEachFault) {
  expect_errors({
      {"P2\n2 2\n1\n", "1:1: a grey or colour image is no board"},
      {"P1\n", "2:1: expected the image's width, but the input ends"},
      {"P1 -2 2", "1:4: expected the image's width, found \"-\""},
      {"P1 2 x", "1:6: expected the image's height"},
      {"P1 0 2\n", "1:4: the header says 2 x 0 (rows x columns), which is no board"},
      {"P1 2 0\n", "1:4: the header says 0 x 2"},
      {"P1 2 1\n0 2", "2:3: expected a cell, 0 or 1, found \"2\""},
      {"P1 2 2\n0 1 1 ", "2:7: the header promises more cells than the file holds"},
      {"P1 2 1\n011", "2:3: the file holds more than its header says"},
      {"P1 1 1\n0\nP1 1 1\n1", "3:1: a second image; give a target"},
      {"P4 8 1U", "1:7: expected one whitespace byte"},
      {"P4\r\n8 1\r\n ", "3:2: bytes are left over"},
      {"P4 9 2\nUUU", "1:4: the header says 2 x 9 (rows x columns), more than the file holds"},
  });
  expect_errors({{"P1 " + repeated("0", 63) + "11 1", "1:4: expected the image's width"}});
}

TEST(Encodings, FollowTheByteOrderMark) {
  expect_boards({
      {"\xEF\xBB\xBF[[0,1]]", "01"},
      {"\xFF\xFE"
       "0\0"
       "1\0\r\0\n\0"sv,
       "01"},
      {"\xFE\xFF\xD8\x3D\xDE\x00\0\n\0"
       "0\0"
       "1"sv,
       "01"},
      {"\xFF\xFE\0\0"
       "1\0\0\0"sv,
       "1"},
      {"Gr\xF6\xDF"
       "e\n01",
       "01"},
  });
  expect_errors({
      {"\xEF\xBB\xBF[[2]]", "1:3: a cell must be"},
      {"\xFF\xFE"
       "0\0"
       "1"sv,
       " the text is not valid UTF-16LE at byte 5"},
      {"\xFF\xFE\0\xDC"
       "0\0"
       "1\0"sv,
       " the text is not valid UTF-16LE at byte 3"},
  });
}

}  // namespace
}  // namespace chessboard::test
