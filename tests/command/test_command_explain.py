"""--explain, and what a terminal adds."""

import contextlib
import json
import os
import pty
import random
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

    def test_why_the_number_is_least(self):
        self.assert_says(
            self.explain("[[0,1,1,1,0],[1,0,0,0,1]]"),
            "Column 0 reads 01, so the rows need no swap. Row 0 reads 01110,",
            "Not 01010: it needs 2 ones, and row 0 holds 3.",
            "To 10101: 4 places differ, and a swap mends at most two: 4 / 2 = 2 swaps.",
            "0 + 2 = 2.")
        self.assert_says(self.explain("[[0,0,0,1,1,1]]", "--adjacent"),
                         "To 010101: the ones at 3, 4, 5 must go to 1, 3, 5", "2 + 1 + 0 = 3 swaps",
                         "3 + 2 + 1 = 6 swaps")
        self.assert_says(self.explain("[[0,0,0,1,1,1]]", "--pin-columns", "1"),
                         "Not 010101: column 1 is pinned", "0 + 2 = 2.")
        self.assert_says(self.explain(sorted_row(24), "--adjacent"),
                         "To 01010101...: its 24 ones must travel 276 places in all")
        self.assert_says(self.explain("[[1,1,0]]", "--moves", "cells"),
                         "Not the one with 0 at (0, 0): it needs 1 one, and the board holds 2.",
                         "2 cells differ", "So the least is 1.")
        target = self.file("target", "[[0,0,1,1]]")
        self.assert_says(self.explain("[[1,1,0,0]]", "--moves", "cells", "--to", target),
                         "To the target: 4 cells differ", "4 / 2 = 2 swaps")
        self.assert_says(self.explain(TWO_SWAPS, "--nearest"), "1 + 1 = 2.")
        self.assert_says(self.explain(ONE_WRONG, "--nearest"), "The search ran to its end")
        self.assertNotIn("least", self.explain("[[0,1]]"))

    def test_that_arithmetic_ends_on_the_answer_under_any_rules(self):
        choices = random.Random(1)
        explained = 0
        for _ in range(600):
            rows, columns = (choices.sample([place % 2 for place in range(side)], side)
                             for side in (choices.randint(1, 6), choices.randint(2, 12)))
            flags = ["--moves", choices.choice(["lines", "lines", "columns", "cells"])]
            if "cells" not in flags:
                flags += choices.choice([[], ["--adjacent"]])
                for _ in range(choices.randint(0, 2)):
                    flags += ["--pin-columns", str(choices.randrange(len(columns)))]
            board = json.dumps([[row ^ column for column in columns] for row in rows])
            text = self.explain(board, *flags)
            if int(answer := text.split()[0]) > 0:
                self.assertEqual(text.split()[-1], f"{answer}.", f"{board} {flags}")
                explained += 1
        self.assertGreater(explained, 200)

    def test_wrong_cells_that_are_settled_are_not_called_open(self):
        board = json.dumps([[int(row < column < 6) for column in range(50)] for row in range(50)])
        # So short a limit always ends the search after its first slice of work.
        command = ["solve", "--nearest", "--time-limit", "1e-9", self.file("board", board)]
        self.assertRegex(self.output(*command),
                         r"wrong cells: (\d+)\nnot exact: fewer swaps may do, "
                         r"but the wrong cells are settled.* \1\n")
        self.assert_says(self.output(*command, "--explain"), "No swaps leave fewer wrong cells.")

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
