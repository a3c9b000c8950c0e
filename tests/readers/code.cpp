// The code and prose around a bracketed board: what leaves it as it is, and what does not.

#include "reading.hpp"

namespace chessboard::test {
namespace {

/// `text` with a board in place of its @.
std::string around_board(std::string text) {
  return text.replace(text.find('@'), 1, "[[0,1,1],[1,0,0]]");
}

void expect_cause(std::string_view cause, std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    const std::string outcome = read(around_board(text));
    EXPECT_NE(outcome.find(cause), std::string::npos) << text << "\ngave " << outcome;
  }
}

void expect_unchanged(std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    EXPECT_EQ(read(around_board(text)), "011/100") << text;
  }
}

TEST(Code, ConvertsOrConsumesTheBoard) {
  expect_unchanged({"const b = @ as const;", "board = \\\n  @", "(@, 2),", "@))",
                    "assert f(@) == 2", "self.assertEqual(s.run(@), 2)", "expect(f(@)).toBe(2)",
                    "np.array(@, dtype=np.int8).copy().tolist()", "json.loads('@')",
                    "pd.DataFrame(@, columns=['a', 'b', 'c']).values", "vector<vector<int>> b(@);",
                    "assert candidate(board = @) == 0",
                    "console.log(movesToChessboard(@) + 1); // 2",
                    "TEST(A, B) { EXPECT_EQ(2, Solution().movesToChessboard(@)); }",
                    "b = @\nprint(len(b[0]))\nb.tolist()", "A = @ % my board"});
  expect_boards(
      {{"assertEqual(solve([[0],[1]]), 0)", "0/1"},
       {"int a[10][2] = " + ("{" + repeated("{0,1},", 10)) + "};", repeated("01/", 9) + "01"}});
}

TEST(Code, ProseAndMarkupChangeNothing) {
  expect_unchanged({"**Input:** @\n**Output:** 2", "- Input: `@`\n- Output: `2`", "- @",
                    "---\n@\n---", "<pre><b>Input:</b> @\n<b>Output:</b> 2</pre>",
                    "Help! @ is my board.", "@ - what is the answer?", "@ -> 2", "@. Thanks!",
                    "@ (2 swaps)", "@\n-1", "@\n10", "2 3\n@", "\"@\",2", "[INFO] @",
                    "\u201C@\u201D",
                    "Input: board = @\nOutput: -1\nboard[i][j] is either 0 or 1."});
  EXPECT_EQ(read(repeated("(a ", 2000) + "{b: [[0,1]]"), "01");
}

TEST(Code, AnOperatorIsRefused) {
  expect_errors({{"b = [[0,1]] * 2", "1:13: \"*\" may change the board"},
                 {"1 - np.array([[0,1]])", "1:3: \"-\" may change the board"},
                 {"[0 1; 1 1]'", "1:11: \"'\" may change the board"}});
  expect_cause("may change the board", {"2 * @",
                                        "~np.array(@)",
                                        "-np.array(@)",
                                        "1 > np.array(@)",
                                        "(1 -\n np.array(@))",
                                        "x = 1 - \\\n np.array(@)",
                                        "b += @",
                                        "not @",
                                        "@ + x",
                                        "@ - x",
                                        "@ ^ 1",
                                        "@\n* 2",
                                        "@ x 2",
                                        "@\u1D40",
                                        "@ \u00D7 2",
                                        "@[::-1]",
                                        "@ [1:]",
                                        "@\n[::-1]",
                                        "@(1,:)",
                                        "@.'",
                                        "@ |> flip",
                                        "np.array(@) == 0",
                                        "np.array(@) // 2",
                                        "np.array(@) % 1",
                                        "np.array(@) ** 0",
                                        "np.array(@) < x",
                                        "solve(@[1:])",
                                        "[...@].reverse()",
                                        "[r[::-1] for r in @]",
                                        R"({"board":"@ * 2"})"});
}

TEST(Code, AnUnknownCallIsRefused) {
  expect_errors({{"np.rot90(np.array([[0,1]]))", "1:1: \"np.rot90\" may change the board"}});
  expect_cause("may change the board",
               {"np.array(@, dtype=int).T", "np.array(@).astype(int).T", "np.array(@).values.T",
                "@.reverse()", "@\n  .map(r => r.reverse())", "np.flip(m=@)", "np.logical_not(@)",
                "list(zip(*@))", "list(map(reversed, @))", "solve(flipBoard(@))", "rot90 (@)",
                "f(@)", "assert f(flip(@)) == 2", "assert np.array(@).T.any()",
                "assert x\nb = flip(@)", "print(np.array(@).T)"});
}

TEST(Code, ALaterChangeOfTheVariableIsRefused) {
  expect_cause("may change the board",
               {"b = @\nb.reverse()", "b = @\nb[0][0] = 1", "b = @; b *= 2", "A = @; A = A'"});
}

TEST(Code, ARowOutsideTheBracketsIsRefused) {
  expect_cause("stands outside the board's brackets",
               {"[1,1,1],\n@", "[1,1,1] @", "1 1 1 @", "111\nboard = @", "top = [1,1,1]\nboard = @",
                "[1,1],\n@", "[1,2,1]\n@", "[NA,NA,NA]\n@", "@,1,1,1", "@;\n(1,1,1)", "@\n\"11\"",
                "@\nlast row: True True True", "@ and 111", R"([1,1,1],{"board":@})"});
  expect_cause("may change the board or add to it", {"[2,2],\n@", "@,[2,2]"});
  expect_errors({{"[[0,1]]\n10", "2:1: this line holds a row"},
                 {"[1]\n[[0],[1]]", "1:1: this line holds a row"},
                 {"[[0],[1]], 1", "1:12: this line holds a row"}});
}

}  // namespace
}  // namespace chessboard::test
