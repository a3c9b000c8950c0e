"""Long work: its time limit, its progress bar, and Ctrl-C."""

import contextlib
import json
import os
import pty
import random
import signal
import subprocess
import unittest

from boards import noise
from support.command import COMMAND, CommandTest, run

ADJACENT_CELLS = ["--moves", "cells", "--adjacent"]


def scattered(side):
    """As many ones as a chessboard has, so that adjacent cells take a long flow."""
    cells = random.Random(1).sample([0, 1] * (side * side // 2), side * side)
    return json.dumps([cells[start:start + side] for start in range(0, len(cells), side)]) + "\n"


class Stopping(CommandTest):
    @contextlib.contextmanager
    def once_it_shows_progress(self, *arguments):
        screen, terminal = pty.openpty()
        with subprocess.Popen([COMMAND, "solve", *map(str, arguments)], text=True, stderr=terminal,
                              stdout=subprocess.PIPE, env={**os.environ, "TERM": "xterm"},
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
                              ) as process:
            os.close(terminal)
            self.assertRegex(os.read(screen, 100), rb"\[[# ]+\] +\d+%")
            yield process
            process.kill()
        os.close(screen)

    def test_a_flow_that_runs_out_of_time_is_undecided(self):
        board = self.file("board", scattered(300))
        for flags in [], ["--json"]:
            result = run("solve", *ADJACENT_CELLS, "--time-limit", "0.01", board, *flags)
            self.assertEqual((result.returncode, result.stdout), (3, ""))
            self.assertRegex(result.stderr, r"board: undecided: .* 0.01 s\n\Z")

    def test_in_a_batch_the_other_lines_go_on_and_bad_input_wins(self):
        for last, answer, status in ("[[1,0]]", "0", 3), ("[[2]]", "error", 2):
            result = run("solve", "--batch", *ADJACENT_CELLS, "--time-limit", "0.01",
                         stdin=scattered(300) + last)
            self.assertEqual((result.returncode, result.stdout), (status, f"undecided\n{answer}\n"))

    def test_a_long_flow_shows_progress(self):
        with self.once_it_shows_progress(*ADJACENT_CELLS, self.file("board", scattered(1000))):
            pass

    def test_ctrl_c_prints_the_best_found(self):
        board = self.file("board", noise(80))
        with self.once_it_shows_progress("--nearest", "--time-limit", 600, board) as process:
            process.send_signal(signal.SIGINT)
            self.assertRegex(process.stdout.read(),
                             r"\A\d+\nwrong cells: \d+\nnot exact: .* before Ctrl-C; .*\n\Z")
            self.assertEqual(process.wait(), 0)

    def test_ctrl_c_ends_a_batch_after_the_present_line(self):
        boards = self.file("boards", 2 * (noise(80) + "\n"))
        with self.once_it_shows_progress("--nearest", "--batch", "--time-limit", 600,
                                         boards) as process:
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.stdout.read().count("not exact"), 1)
            self.assertEqual(process.wait(), 3)


if __name__ == "__main__":
    unittest.main()
