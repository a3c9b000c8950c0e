"""Faults are found on the smallest board, and named."""

import unittest
from pathlib import Path

from solutions import PYTHON_PAIRS, AuditTest, python

SAMPLE = Path(__file__).with_name("forgets_rows.py")


class Faults(AuditTest):
    def test_the_sample_of_the_manual(self):
        found = self.audit(SAMPLE)
        self.assertEqual((found["expected"], found["invariant"]), (-1, "balance"))

    def test_faults_of_small_boards(self):
        for hook, side, invariant in (
                ("if board[0] == board[1] == [0, 0]: return 0", 2, "balance"),
                ("if board == [[0, 0], [0, 1]]: return 1", 2, "two-patterns"),
                ("if n % 2: return -1", 3, "solvable"),
                ("if board == [[1, 0], [0, 1]]: return 2", 2, "zero"),
                ("if board == [[0, 0, 1], [0, 0, 1], [1, 1, 0]]: return 1", 3, "parity"),
                ("if board == [[0, 0, 1], [0, 0, 1], [1, 1, 0]]: return 3", 3, "one-step")):
            found = self.check("a.py", python(hook), "wrong-answer", invariant=invariant)
            self.assertEqual(len(found["board"]), side)

    def test_a_flip_in_the_corner_of_the_largest_board(self):
        hook = "if n == 30: board[29][29] = board[0][0] ^ board[29][0] ^ board[0][29]"
        found = self.check("a.py", python(hook), "wrong-answer", invariant="two-patterns")
        self.assertEqual(len(found["board"]), 30)

    def test_min_swaps_that_counts_differing_cells(self):
        self.check("a.py", python(code=PYTHON_PAIRS).replace(" / 2", ""), "wrong-answer",
                   board=[[0, 1]], to=[[1, 0]], expected=1, got=2, invariant="cell-distance")

    def test_shrinks_below_the_size_at_which_a_sample_failed(self):
        def audit(condition):
            hook = f"if n == 1 and ({condition}): return 77"
            return self.check("a.py", python(hook, PYTHON_PAIRS), "wrong-answer", got=77)

        found = audit("m > 7 or b == [[1] * 7] and sum(a[0]) == 6")
        self.assertEqual(found["boards"], audit("m > 7")["boards"], "a 1 x 7 sample failed first")
        self.assertEqual(len(found["board"][0]), 7)

    def test_state_kept_between_calls(self):
        code = "seen = []\n" + python("seen.append(n)\n        if len(seen) > 3: return 9")
        self.check("a.py", code, "wrong-answer", "only after other boards", boards=4, got=9)

    def test_the_limit_is_for_each_board_not_for_all(self):
        hook = "import time; time.sleep(0.1 * (n == 2))\n        if n == 3: return 77"
        self.check("a.py", python(hook), "wrong-answer", "77", "--time-limit", "1", boards=17)

    def test_a_hang_that_needs_earlier_calls(self):
        for calls, boards in ((1, 2), (600, 16 + 512 + 601)):  # The second process starts at 4 x 4.
            hook = f"seen.append(n)\n        while len(seen) > {calls}: pass"
            self.check("a.py", "seen = []\n" + python(hook), "time-limit",
                       "only after other boards", "--time-limit", "1", boards=boards)

    def test_state_that_a_larger_board_leaves_behind(self):
        hook = "seen.add(n)\n        if n == 2 and 30 in seen: return 77"
        self.check("a.py", "seen = set()\n" + python(hook), "wrong-answer",
                   "only after other boards", got=77)

    def test_min_swaps_meets_the_extremes(self):
        for condition in ("sum(map(ne, chain(*a), chain(*b))) == n * m == 28 == 2 * ones",
                          "(n, m, ones) == (5, 7, 35) and a == b",
                          "(n, m, ones) == (7, 5, 0) and all(chain(*b))"):
            hook = f"ones = sum(chain(*a))\n    if {condition}: return 77"
            self.check("a.py", python(hook, PYTHON_PAIRS), "wrong-answer", got=77)


if __name__ == "__main__":
    unittest.main()
