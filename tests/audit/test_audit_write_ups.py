"""Markdown with solutions in it."""

import html
import textwrap
import unittest

from solutions import (CPP, CSHARP, JAVA, JAVASCRIPT, PYTHON_STOP, STOP, AuditTest, braces,
                       python)

CRASH = "def movesToChessboard(board):\n    return 1 // (len(board) < 0)\n"


def fenced(tag, code):
    return f"```{tag}\n{code}\n```\n"


class WriteUps(AuditTest):
    def test_a_wrong_block_after_a_right_one(self):
        page = fenced("python", python()) + fenced("js", braces(JAVASCRIPT, STOP, integer="let"))
        self.check("a.md", page, "wrong-answer", "block at line 17", got=77, block=17,
                   blocks=[{"line": 1, "verdict": "accepted"},
                           {"line": 17, "verdict": "wrong-answer"}])

    def test_every_kind_of_block_is_tried_at_its_own_lines(self):
        first = fenced("py", "def movesToChessboard(board): return ]") + "\nOr:\n\n"
        for block, line in ((fenced("Python3", CRASH), 9),
                            (fenced("language-python", CRASH), 9),
                            (textwrap.indent(fenced("", CRASH), "> "), 9),
                            (textwrap.indent(CRASH, "    "), 8),
                            (f'<pre><code class="x">{html.escape(CRASH)}</code></pre>', 8)):
            with self.subTest(block):
                self.check("a.md", first + block, "run-time-error", rf"a\.md:{line}: ZeroDivision",
                           block=7)

    def test_a_block_that_cannot_be_tried_is_not_passed_over(self):
        ruby = fenced("ruby", "def moves_to_chessboard(board)\n  0\nend")
        found = self.check("a.md", ruby + fenced("python", CRASH), "run-time-error")
        self.assertEqual(found["blocks"][0], {"line": 1, "verdict": "build-error"})

    def test_templates_examples_and_prose_are_no_solutions(self):
        page = (fenced("python", "def movesToChessboard(board):\n    pass")
                + fenced("python", "if True: print(movesToChessboard([[0]]))")
                + fenced("pseudocode", "function movesToChessboard(board)\n  return the sum")
                + "\n- A list\n\n    The function movesToChessboard(board) must return -1.\n\n"
                + fenced("python", python(PYTHON_STOP)))
        self.assertEqual(len(self.check("a.md", page, "wrong-answer", got=77)["blocks"]), 1)

    def test_a_helper_in_a_block_of_its_own(self):
        helper, rest = python(PYTHON_STOP).split("\n\n")
        self.check_runs("a.md", fenced("python", helper) + "Then:\n" + fenced("python", rest))

    def test_a_method_without_its_class(self):
        for tag, frame in (("java", JAVA), ("csharp", CSHARP)):
            self.check_runs("a.md", fenced(tag, braces(frame.split("\n", 1)[1][:-1], STOP)))
        code = "def movesToChessboard(self, b): return self.more()\ndef more(self): return 77"
        self.check("a.md", fenced("python", code), "wrong-answer", got=77)

    def test_code_under_the_wrong_extension(self):
        self.check_runs("a.py", fenced("", python(PYTHON_STOP)))
        self.check_runs("a.md", python(PYTHON_STOP).replace("class Solution:", "class Solution:\n"))
        example = f'"""\n{fenced("", "Solution().movesToChessboard(b)")}"""\n'
        self.check_runs("a.py", example + python(PYTHON_STOP))


class Prose(AuditTest):
    def test_sentences_round_code_are_left_out_and_named(self):
        above = "My notes\n\nDon't forget: the first row (row 0) decides {it}, so n = 30 is fine.\n"
        below = "\nTime: O(n^2)\n1. That is all.\n"
        for name, code in (("a.cpp", braces(CPP, STOP)), ("a.txt", braces(CPP, STOP)),
                           ("a.py", python(PYTHON_STOP)), ("a.java", braces(JAVA, STOP)),
                           ("a.js", braces(JAVASCRIPT, STOP, integer="let"))):
            self.check(name, above + code + below, "wrong-answer", "left out: lines 1, 3, ", got=77)

    def test_a_mistake_is_not_hidden(self):
        self.check("a.cpp", braces(CPP, "Oops this is no code"), "build-error", "a.cpp:5")


if __name__ == "__main__":
    unittest.main()
