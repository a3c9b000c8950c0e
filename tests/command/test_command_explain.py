"""--explain, and what a terminal adds."""

import contextlib
import json
import os
import pty
import re
import unittest

from boards import ODD_RECTANGLE, ONE_WRONG, TWO_SWAPS, UNBALANCED, noise, sorted_row
from support.command import CommandTest, run


def drawings(text):
    """The rows of each drawing, without indices and spaces: "[0]1/[1]0"."""
    blocks = [re.findall(r"\|(.*)", block) for block in text.split("\n\n")]
    return ["/".join(rows).replace(" ", "") for rows in blocks if rows]


class Explain(CommandTest):
    def explain(self, board, *flags):
        return self.output("solve", "--explain", *flags, stdin=board)

    def assert_says(self, text, *phrases):
        for phrase in phrases:
            self.assertIn(phrase, " ".join(text.split()))

    def test_each_move_is_drawn_with_its_lines_marked(self):
        text = self.explain("[[0,0,1],[0,0,1],[1,1,0]]")
        self.assertTrue(text.startswith("2\n"))
        self.assertEqual(drawings(text), ["001/001/110", "001/[1][1][0]/[0][0][1]",
                                          "0[1][0]/1[0][1]/0[1][0]"])
        self.assert_says(text, "move 1: swap rows 1 and 2", "move 2: swap columns 1 and 2")

    def test_cell_swaps(self):
        cells = ["--moves", "cells", "--to", self.file("target", "[[0,0,1]]")]
        text = self.explain("[[1,0,0]]", *cells)
        self.assertEqual(drawings(text), ["100", "[0]0[1]"])
        self.assert_says(text, "swap cells (0, 0) and (0, 2)", "the target after 1 swap.")
        self.assert_says(self.explain("[[0,0,1]]", *cells), "the target already")
        self.assert_says(self.explain("[[1,1,0]]", *cells), "2 ones, and the target holds 1")
        self.assert_says(self.explain("[[0,0,0]]", *cells[:2]), "a chessboard holds 1 or 2")

    def test_an_odd_rectangle(self):
        text = self.explain("[[0,1,0],[1,0,0]]")
        self.assertEqual(drawings(text), ["[0]1[0]/[1]0[0]"])
        self.assert_says(text, "two-patterns", "Rows 0 and 1 cross columns 0 and 2", "3 zeros")

    def test_an_unbalanced_line(self):
        text = self.explain(UNBALANCED)
        self.assertEqual(drawings(text), ["[1]0/[1]0"])
        self.assert_says(text, "balance", "column 0 hold 2 ones", "would hold 1.")

    def test_the_constraint_in_the_way_of_each_string(self):
        text = self.explain("[[0,0,1,1,1,0]]", "--adjacent", "--pin-columns", "2")
        self.assertEqual(drawings(text), ["00[1]110", "[0][0]1110"])
        self.assert_says(text, "Not 0101...: column 2 is pinned, and it starts with 1 where 0",
                         "Not 1010...: only adjacent columns swap",
                         "columns 0 to 1 keep their 0 ones, and it needs 1 there")
        self.assert_says(self.explain(TWO_SWAPS, "--moves", "columns"),
                         "Not 0101...: row 1 stays because only columns swap", "1010...: row 0")
        self.assert_says(self.explain("[[0],[1],[1]]", "--pin-rows", "0"),
                         "Not 0101...: it needs 1 one, and column 0 holds 2.")
        self.assert_says(self.explain("[[1,1,0,0]]", "--adjacent", "--pin-columns", "1"),
                         "Not 0101...: column 0 stays because", "each neighbour is pinned")

    def test_the_cells_that_stay_wrong(self):
        self.assertEqual(drawings(self.explain("[[0,1,0],[1,0,0]]", "--nearest"))[-1], "010/10[0]")
        self.assertEqual(drawings(self.explain("[[1,0,1],[0,1,1]]", "--nearest"))[-1], "101/01[1]")
        text = self.explain(ONE_WRONG, "--nearest")
        last = drawings(text)[-1].split("/")
        row = next(index for index, cells in enumerate(last) if "[" in cells)
        self.assert_says(text, f"1 cell stays wrong, at (row, column) ({row}, "
                               f"{last[row].index('[')}).")

    def test_past_the_limits_there_are_only_words(self):
        self.assertEqual(len(drawings(self.explain(sorted_row(32)))), 17)
        for board, flags, words in [
            (sorted_row(33), [], "move 16: swap columns"),
            (sorted_row(24), ["--adjacent"], "move 276: swap columns"),
            (json.dumps([[1] * 100]), [], "row 0 hold 100 ones"),
            (json.dumps([[1] * 100]), ["--nearest", "--moves", "rows"], "38) and 30 more."),
        ]:
            text = self.explain(board, *flags)
            self.assertEqual(drawings(text), [])
            self.assert_says(text, "64 x 64 cells and 256 moves", words)


class Terminal(CommandTest):
    def on_terminal(self, stream, *arguments, stdin=ODD_RECTANGLE, **variables):
        """What the command writes to a terminal. It must fit the terminal's buffer."""
        reader, terminal = pty.openpty()
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
        result = run(*arguments, stdin=stdin, env=environment, **{stream: terminal})
        os.close(terminal)
        shown = b""
        with open(reader, "rb", buffering=0) as screen, contextlib.suppress(OSError):
            while chunk := screen.read(4096):
                shown += chunk
        self.assertEqual(result.returncode, 0)
        return shown.decode().replace("\r\n", "\n")

    def test_colour_adds_to_the_marks(self):
        plain = self.output("solve", "--explain", stdin=ODD_RECTANGLE)
        coloured = self.on_terminal("stdout", "solve", "--explain")
        self.assertNotEqual(coloured, plain)
        self.assertEqual(re.sub("\033\\[[0-9;]*m", "", coloured), plain)
        self.assertEqual(self.on_terminal("stdout", "solve", "--explain", NO_COLOR="1"), plain)
        self.assertEqual(self.on_terminal("stdout", "solve", "--explain", TERM="dumb"), plain)

    def test_only_a_terminal_gets_a_progress_bar(self):
        search = ["solve", "--nearest", "--time-limit", "0.5", self.file("board", noise(80))]
        self.assertRegex(self.on_terminal("stderr", *search), r"searching \[#+ *\].*\r\033\[K\Z")
        self.assertIn("not exact", self.output(*search))


if __name__ == "__main__":
    unittest.main()
