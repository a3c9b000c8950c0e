"""The property suite, driven as a RapidCheck user would drive it."""

import os
import re
import subprocess
import unittest

from report import ctest, evidence
from support.command import BUILD, ROOT, CommandTest

PROGRAM = BUILD / "bin/properties_test"
CLEAN = {name: value for name, value in os.environ.items()
         if not name.startswith(("RC_", "CHESSBOARD_"))}


class Properties(CommandTest):
    def suite(self, name, parameters="", status=0, **env):
        """Its output. Its rows of evidence go to self.found."""
        ledger = self.file("evidence.tsv", "")
        result = subprocess.run([PROGRAM, f"--gtest_filter={name}"], text=True, cwd=ROOT,
                                env={**CLEAN, "RC_PARAMS": parameters, evidence.VARIABLE: ledger,
                                     **env},
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, status, result.stdout)
        self.found = evidence.Evidence([ledger])
        return result.stdout

    def failure(self, parameters, **env):
        output = self.suite("parity", parameters, 1, CHESSBOARD_FAULTY="parity-ignored", **env)
        return output, "".join(self.found.by(2, "broken"))

    def test_the_number_of_cases_and_their_size_are_obeyed(self):
        self.assertIn("OK, passed 2345 tests", self.suite("zero", "seed=1 max_success=2345"))
        self.assertEqual(self.found.by(2, "held"), {"zero": 2345})
        self.assertIn("side 32768+", self.found.by(3, "held"))
        self.suite("zero", "seed=1 max_size=2")
        self.assertEqual(self.found.by(3, "held"), {"side 1-8": 1000})

    def test_the_printed_seed_is_the_real_one(self):
        drawn = re.search(r"Using configuration: .*seed=(\d+)", self.suite("zero"))[1]
        cases = self.found.rows
        self.suite("zero", f"seed={drawn}")
        self.assertEqual(self.found.rows, cases, drawn)
        self.suite("zero", CHESSBOARD_SEED=drawn)
        self.assertEqual(self.found.rows, cases, drawn)
        self.suite("zero", f"seed={int(drawn) + 1}", CHESSBOARD_SEED=drawn)
        self.assertNotEqual(self.found.rows, cases, drawn)

    def test_a_failure_is_shrunk_unless_told_not_to_and_can_be_reproduced(self):
        output, report = self.failure("", CHESSBOARD_SEED="5")
        self.assertRegex(report, r"\Abroken invariant: parity\n(.*\n)*board, (1 x 3|3 x 1):")
        self.assertIn("\nreproduce: CHESSBOARD_FAULTY='parity-ignored' ./run properties parity "
                      "--seed 5\n", output)
        self.assertNotRegex(self.failure("seed=5 noshrink=1")[1], "board, (1 x 3|3 x 1):")
        again = re.search(r'RC_PARAMS="(reproduce=.*)"', output)[1]
        self.assertEqual(self.failure(f"seed=6 {again}")[1], report)

    def test_a_filter_takes_the_manuals_spelling_and_never_passes_on_nothing(self):
        for name in ("two-patterns", "*two-patterns*", "Library.two-patterns", "*.two_patterns"):
            self.suite(name, "seed=1 max_success=10")
            self.assertEqual(self.found.by(2, "held"), {"two-patterns": 10}, name)
        self.suite("minimal", "seed=1 max_success=10")
        self.assertEqual(list(self.found.by(2, "held")), ["minimal"])
        self.assertIn("No test matches", self.suite("two-pattern", status=2))
        self.assertIn("parity-ignored", self.suite("*", status=2, CHESSBOARD_FAULTY="nonesuch"))

    def test_each_invariant_is_a_ctest_test(self):
        self.suite("zero", "max_success=1")
        self.assertEqual(set(ctest.names(str(BUILD), "-L", "^properties$")),
                         set(self.found.checks()))

    def test_a_ctest_that_is_killed_is_an_interruption_and_no_failure(self):
        self.file("CTestTestfile.cmake", 'add_test(a sh -c "kill -9 $PPID")')
        with self.assertRaises(ctest.Interrupted):
            ctest.run(str(self.folder), [], {}, self.folder / "junit.xml")


if __name__ == "__main__":
    unittest.main()
