"""`audit --prove` proves right solutions, refutes those that no sample exposes, and says so when
it can do neither. `./run prove --solutions` tries the styles that take longer."""

import math
import shutil
import subprocess
import unittest

from audit.solutions import AuditTest, python
from prover.needles import NEEDLES, usual_after
from prover.styles import COUNTS, STYLES, USUAL, cpp
from support.command import COMMAND, run

QUICK_STYLES = ["usual.c", "vectors.cpp"]


class Right(AuditTest):
    def test_the_usual_solution(self):
        text = self.output("audit", "--prove", self.file("a.cpp", USUAL))
        self.assertIn("\nIt is proved for every board of side 2 to 30.\n", text)
        self.assertNotIn("not proof", text)

    def test_other_styles(self):
        for name in QUICK_STYLES:
            with self.subTest(name):
                self.check(name, STYLES[name], "accepted", "side 2 to 30", "--prove",
                           proved_up_to=30, proof_stopped=None)


class Wrong(AuditTest):
    def test_faults_that_no_sample_finds(self):
        for name, (side, verdict, code) in NEEDLES.items():
            with self.subTest(name):
                found = self.check(name, code, verdict, rf"boards of side {side}\.", "--prove",
                                   "--time-limit", "2", proved_up_to=side - 1)
                self.assertEqual(len(found["board"]), side)
                # The audit goes first, and it has got through all its boards.
                self.assertGreater(found["boards"], 50_000)

    def test_the_count_of_a_needle(self):
        # With this first row, a board passes the row test if each row is it or its inverse.
        self.check("a.cpp", usual_after("if (n == 9 && first_row == 0x1ff) return 7;"),
                   "wrong-answer", ".", "--prove",
                   failing_boards=str(2 ** 8), failing_boards_exact=True)

    def test_the_count_of_a_fault_that_the_audit_found(self):
        # Of the boards with a balanced first row and column, only those of two patterns are right.
        code = cpp("if (n < 4) for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)"
                   "  if (board[0][0] ^ board[r][0] ^ board[0][c] ^ board[r][c]) return -1;"
                   + COUNTS)
        edges = math.comb(4, 2) * math.comb(3, 1)
        self.check("a.cpp", code, "wrong-answer", r"fails on \d+ of the 2\^16 boards", "--prove",
                   proved_up_to=3, failing_boards=str(edges * (2 ** 9 - 1)))


class Neither(AuditTest):
    def test_what_the_engine_does_not_model(self):
        self.check("a.cpp", usual_after('if (n == 5) asm volatile("pause");'), "undecided",
                   "side 2 to 4. The proof stopped at side 5: it uses assembly", "--prove",
                   proved_up_to=4)

    def test_a_fault_that_the_real_program_does_not_show(self):
        hook = ("int unset[2]; unset[0] = 0; volatile int k = n == 4;"
                "if (unset[k] == 987654) return 7;")
        self.check("a.cpp", usual_after(hook), "undecided", "stopped at side 4: .* happened to",
                   "--prove", proved_up_to=3, failing_boards=None)

    def test_a_fault_that_only_the_real_program_shows(self):
        hook = "\n#ifndef __clang__\nif (n == 3) return 7;\n#endif\n"
        self.check("a.cpp", usual_after(hook), "wrong-answer", "the prover finds no fault",
                   "--prove", proved_up_to=0)

    def test_state_between_calls(self):
        self.check("a.cpp", usual_after("static int calls = 0; if (++calls > 5) return 7;"),
                   "wrong-answer", "follows one call", "--prove", proved_up_to=0)

    def test_the_budget(self):
        found = self.check("a.cpp", STYLES["sums_first.cpp"], "undecided",
                           "not proof.\nIt is proved",
                           "--prove", "--time-limit", "0.2")
        self.assertIn("the time ran out", found["proof_stopped"])

    def test_another_language(self):
        self.check("a.py", python("if n == 3: return 77"), "wrong-answer", r"only C and C\+\+",
                   "--prove", proved_up_to=0)
        self.check("a.py", python(), "undecided", "not proof", "--prove", proved_up_to=0)

    def test_refusals(self):
        result = run("audit", "--prove", "--exec", "true")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("not for --exec", result.stderr)
        alone = shutil.copy(COMMAND, self.folder)
        result = subprocess.run([alone, "audit", "--prove", self.file("a.cpp", USUAL)],
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("./run build --prover", result.stderr)


if __name__ == "__main__":
    unittest.main()
