"""`audit --prove` proves right solutions, and says so when it cannot. `./run prove --solutions`
tries the styles that take longer."""

import shutil
import subprocess
import unittest

from audit.solutions import RUST, AuditTest, python
from prover.needles import usual_after
from prover.styles import STYLES, USUAL
from support.command import COMMAND

QUICK_STYLES = ["usual.c", "catches.cpp", "stoi.cpp"]


class Right(AuditTest):
    def test_the_usual_solution(self):
        text = self.output("audit", "--prove", self.file("a.cpp", USUAL))
        self.assertIn("\nIt is proved for every board of side 2 to 30.\n", text)
        self.assertNotIn("not proof", text)

    def test_other_styles(self):
        for name in QUICK_STYLES:
            with self.subTest(name):
                self.check(name, STYLES[name], "accepted", "side 2 to 30", "--prove",
                           proved_up_to=30, proof_stopped=None, proof_assumes=[])

    def test_rust(self):
        self.check("a.rs", python("", RUST), "accepted", ".", "--prove", proved_up_to=30)

    def test_stand_ins_are_named(self):
        self.check("a.cpp", STYLES["stream_keys.cpp"], "accepted", "assumes that the standard cont",
                   "--prove", proved_up_to=30, proof_assumes=["containers"])


class Neither(AuditTest):
    def test_what_the_engine_does_not_model(self):
        hook = 'if (n == 5) asm volatile("rdtsc" ::: "rax", "rdx");'
        self.check("a.cpp", usual_after(hook), "undecided",
                   r"side 2 to 4. The proof stopped at side 5: it uses .* at \S*a\.cpp:\d+",
                   "--prove", proved_up_to=4)

    def test_a_fault_that_only_the_real_program_shows(self):
        hook = "\n#ifdef __PIE__\nif (n == 3) return 7;\n#endif\n"
        self.check("a.cpp", usual_after(hook), "wrong-answer", "the prover finds no fault",
                   "--prove", proved_up_to=0)

    def test_state_between_calls(self):
        self.check("a.cpp", usual_after("static int calls = 0; if (++calls > 5) return 7;"),
                   "wrong-answer", "already fails", "--prove", proved_up_to=0)

    def test_the_budget(self):
        found = self.check("a.cpp", STYLES["sums_first.cpp"], "undecided",
                           "not proof.\nIt is proved",
                           "--prove", "--time-limit", "0.2")
        self.assertRegex(found["proof_stopped"], "the time ran out|its decision diagrams")

    def test_another_language(self):
        self.check("a.py", python("if n == 3: return 77"), "wrong-answer", r"only C, C\+\+",
                   "--prove", proved_up_to=0)
        self.check("a.py", python(), "undecided", "not proof", "--prove", proved_up_to=0)

    def test_refusals(self):
        self.assert_refused("not for --exec", "audit", "--prove", "--exec", "true")
        alone = shutil.copy(COMMAND, self.folder)
        result = subprocess.run([alone, "audit", "--prove", self.file("a.cpp", USUAL)],
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("./run build --prover", result.stderr)


if __name__ == "__main__":
    unittest.main()
