"""One line out for each line in."""

import json
import select
import subprocess
import unittest

from boards import TWO_SWAPS, UNBALANCED, sorted_row
from support.command import COMMAND, CommandTest, run


class Batch(CommandTest):
    def test_bad_lines_do_not_stop_the_rest(self):
        boards = self.file("boards", f"{TWO_SWAPS}\n[[0,2]]\n[[1]]\n{UNBALANCED}")
        result = run("solve", "--batch", "--pin-rows", "1", boards)
        self.assertEqual((result.returncode, result.stdout), (2, "2\nerror\nerror\n-1\n"))
        self.assertRegex(result.stderr, r"\A.*boards:2:5: .*\n.*boards:3: pinned row 1 .*\n\Z")

    def test_an_error_in_json_holds_the_message(self):
        boards = self.file('a "quoted\\ name \udcff', f"[[\n{sorted_row(5000)}\n{TWO_SWAPS}\n")
        result = run("solve", "--batch", "--json", "--adjacent", boards)
        cut_off, too_long, good = map(json.loads, result.stdout.splitlines())
        self.assertEqual((result.returncode, good["swaps"]), (2, 2))
        self.assertIn("12497500 swaps", too_long["error"])
        self.assertEqual(result.stderr,
                         f"chessboard: {cut_off['error']}\nchessboard: {too_long['error']}\n")

    def test_no_lines(self):
        self.assertEqual(self.output("solve", "--batch"), "")

    def test_each_answer_comes_before_the_next_question(self):
        with subprocess.Popen([COMMAND, "solve", "--batch"], text=True, bufsize=1,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            for board, answer in ("[[1]]", "0\n"), (TWO_SWAPS, "2\n"), (UNBALANCED, "-1\n"):
                print(board, file=process.stdin)
                self.assertTrue(select.select([process.stdout], [], [], 30)[0], board)
                self.assertEqual(process.stdout.readline(), answer)
        self.assertEqual(process.returncode, 0)


if __name__ == "__main__":
    unittest.main()
