"""`audit --prove` refutes the solutions that no sample of boards exposes."""

import math
import unittest

from audit.solutions import RUST, AuditTest, python
from prover.needles import AS_IT_RUNS, IN_THE_STAND_INS, NEEDLES, RARE, changed, usual_after
from prover.styles import COUNTS, cpp


class Wrong(AuditTest):
    def test_faults_that_no_sample_finds(self):
        for name, (side, verdict, code) in (NEEDLES | AS_IT_RUNS).items():
            with self.subTest(name):
                found = self.check(name, code, verdict, rf"boards of side {side}\.", "--prove",
                                   "--time-limit", "2", proved_up_to=side - 1, proof_stopped=None)
                self.assertEqual(len(found["board"]), side)
                if verdict == "run-time-error":
                    self.assertRegex(found["message"], rf"{name}:\d+")
                # The audit goes first, and it has got through all its boards.
                self.assertGreater(found["boards"], 50_000)

    def test_the_stand_ins_hide_nothing(self):
        for name, code in IN_THE_STAND_INS.items():
            with self.subTest(name):
                found = self.check(name, code, "wrong-answer", "side 13", "--prove", got=7)
                # An order that the stand-ins only allow is confirmed with the real containers.
                self.assertEqual(found["proof_assumes"], ["containers"] * (name != "reserve.cpp"))

    def test_rust(self):
        hook = "if n == 19 && b[0].iter().fold(0, |m, c| 2 * m + c) == 0x4b2d6 { return 77; }"
        self.check("a.rs", python(hook, RUST), "wrong-answer", ".", "--prove", got=77,
                   proved_up_to=18)

    def test_a_second_call(self):
        self.check("a.cpp", usual_after("static int last = 0;" + RARE + "if (last) return 77;"
                                        "last = first_row == 0x2d3168;"),
                   "wrong-answer", "only after other boards", "--prove", got=77, proved_up_to=18)

    def test_undefined_behaviour_that_the_real_run_survives(self):
        code = changed("usual.c", "int top = 0", "int one; for (int k = 0; k < n; k++)"
                       " if (board[0][k]) one = k;\nif (one == -77) return -1;\nint top = 0")
        self.check("a.c", code, "run-time-error", r"never set, at \S*a\.c:8\n.*undefined",
                   "--prove", failing_boards="2", proved_up_to=0)

    def test_the_count_of_a_needle(self):
        # With this first row, a board passes the row test if each row is it or its inverse.
        self.check("a.cpp", usual_after("if (n == 9 && first_row == 0x1ff) return 7;"),
                   "wrong-answer", ".", "--prove",
                   failing_boards=str(2 ** 8), failing_boards_exact=True)

    def test_a_caught_exception_is_not_counted(self):
        code = usual_after("try { throw 1; } catch (int) {}"
                           "if (n == 2 && first_row + first_column == 6) return 7;")
        self.check("a.cpp", code, "wrong-answer", ".", "--prove", failing_boards="1",
                   failing_boards_exact=True)

    def test_the_count_of_a_fault_that_the_audit_found(self):
        # Of the boards with a balanced first row and column, only those of two patterns are right.
        code = cpp("if (n < 4) for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)"
                   "  if (board[0][0] ^ board[r][0] ^ board[0][c] ^ board[r][c]) return -1;"
                   + COUNTS)
        edges = math.comb(4, 2) * math.comb(3, 1)
        self.check("a.cpp", code, "wrong-answer", r"fails on \d+ of the 2\^16 boards", "--prove",
                   proved_up_to=3, failing_boards=str(edges * (2 ** 9 - 1)))


if __name__ == "__main__":
    unittest.main()
