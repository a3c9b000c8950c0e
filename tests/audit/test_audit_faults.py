"""Faults are found on the smallest board, and named."""

import unittest
from pathlib import Path

from solutions import CPP, PYTHON_PAIRS, AuditTest, braces, python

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
        hook = "if n == 1 and (m > 7 or b == [[1] * 7] and sum(a[0]) == 6): return 77"
        found = self.check("a.py", python(hook, PYTHON_PAIRS), "wrong-answer", got=77)
        self.assertEqual(len(found["board"][0]), 7)

    def test_a_rare_small_board_is_reported_before_a_common_large_one(self):
        rare = [[1, 1, 1, 0], [0, 1, 1, 1], [1, 1, 0, 1], [0, 0, 0, 1]]
        self.check("a.py", python(f"if n > 4 or board == {rare}: return 77"), "wrong-answer",
                   board=rare)

    def test_a_slow_solution_still_meets_every_size_and_each_flip(self):
        slow = "import time; time.sleep(0.001); seen.add(n)\n        "
        for fault in ("if n == 2 and 30 in seen: return 77",
                      "if n == 30: board[17][23] = board[0][0] ^ board[17][0] ^ board[0][23]"):
            # All that is smaller than a fault is searched too. Only the first spares that.
            hook = slow.replace("0.001", "0.001 * (n == 30)") if "17" in fault else slow
            self.check("a.py", "seen = set()\n" + python(hook + fault), "wrong-answer")

    def test_flips_that_cancel(self):
        hook = ("for (auto& r : b) for (int c = 1; c + 16 < n; c++)"
                " if ((r[0] ^ b[0][0] ^ r[c] ^ b[0][c]) &"
                " (r[0] ^ b[0][0] ^ r[c + 16] ^ b[0][c + 16]))"
                " r[c] ^= 1, r[c + 16] ^= 1;")
        found = self.check("a.cpp", braces(CPP, hook), "wrong-answer", "at every side from 18,")
        self.assertEqual(len(found["board"]), 18)

    def test_an_index_past_the_size_of_a_vector(self):
        for hook in ("vector<int> v(2); v.reserve(99); v[n] = 1;",
                     "vector<bool> v(2); v[n] = true;",
                     "vector<int> v(2); v.reserve(99); volatile int x = v.data()[n];",
                     "string s(1, 'a'); s[n] = 'b';"):
            self.check("a.cpp", braces(CPP, hook), "run-time-error", r"a\.cpp:5", boards=1)

    def test_state_kept_between_calls(self):
        code = "seen = []\n" + python("seen.append(n)\n        if len(seen) > 3: return 9")
        self.check("a.py", code, "wrong-answer", "only after other boards", boards=4, got=9)

    def test_the_limit_is_for_each_board_not_for_all(self):
        hook = "import time; time.sleep(0.1 * (n == 2))\n        if n == 3: return 77"
        self.check("a.py", python(hook), "wrong-answer", "77", "--time-limit", "1", boards=17)

    def test_a_hang_that_needs_earlier_calls(self):
        for calls in 1, 600:
            hook = f"seen.append(n)\n        while len(seen) > {calls}: pass"
            self.check("a.py", "seen = []\n" + python(hook), "time-limit",
                       "only after other boards", "--time-limit", "1", boards=calls + 1)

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
