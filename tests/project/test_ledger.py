"""How `./run` reads what a run left behind."""

import contextlib
import io
import re
import unittest
import zipfile
from unittest import mock

from report import evidence, tables
from support.command import ROOT, CommandTest
from tools import fuzz, keep


class Ledger(CommandTest):
    def rows(self, *rows):
        return evidence.Evidence([self.file("rows", "".join(row.replace(" ", "\t") + "\n"
                                                            for row in rows))])

    def test_counts_add_up_and_a_starved_target_is_named(self):
        found = self.rows("fuzzed a solvable 1", "fuzzed a balance 2", '"fuzzed" "a" "balance" 2',
                          "fuzzed b solvable 1", "fuzzed b balance 3", "fuzzed c text 9")
        self.assertEqual(found.by(2, "fuzzed", "a"), {"solvable": 1, "balance": 4})
        self.assertEqual(found.seldom_solvable(), ["a"])

    def test_the_table_says_which_rules_a_proof_covers_and_counts_solvable_cases_apart(self):
        found = self.rows("invariant 0 a classic", "invariant 0 a nearest", "invariant 1 b classic",
                          "proved Coq a classic", "proved Coq b classic", "proved Z3 b classic 7",
                          "held sweep b small classic solvable 2",
                          "held sweep b small classic unsolvable 1000")
        rows = tables.invariant_table(found, ["sweep"], ["a"], with_proofs=True).splitlines()[2:]
        self.assertEqual([[cell.strip() for cell in row.split("|")[1:-1]] for row in rows],
                         [["a BROKEN", "", "", "Coq (classic)"],
                          ["b", "1,002", "2", "Coq, Z3 (classic)"]])

    def test_two_runs_of_the_fuzzers_at_once_count_only_their_own_inputs(self):
        def run_all(jobs):
            target = jobs[0].name.removeprefix("fuzz ")
            with open(jobs[0].env[evidence.VARIABLE], "a") as ledger:
                ledger.write(f"fuzzed\t{target}\tsolvable\t1\n")
            if target == "lines":
                fuzz.fuzz(["cells"], 1, 1, "sanitize")
            return []

        with (contextlib.chdir(ROOT), contextlib.redirect_stdout(io.StringIO()) as printed,
              mock.patch.object(fuzz, "run_all", run_all)):
            fuzz.fuzz(["lines"], 1, 1, "sanitize")
        self.assertEqual(re.findall(r"^\| (lines|cells) +\| +(\d+)", printed.getvalue(), re.M),
                         [("cells", "1"), ("lines", "1")])

    def test_findings_are_taken_from_an_artefact_with_their_target(self):
        artefact = self.folder / "crashes-fuzz_general_method.zip"
        with zipfile.ZipFile(artefact, "w") as archive:
            archive.writestr("address/crash-0a", "one")
            archive.writestr("address/crash-0a.summary", "words")
            archive.writestr("findings/lines/timeout-1b", "two")
        with contextlib.chdir(ROOT):
            found = [(keep.target_in(name), data) for name, data in keep.inputs_in(artefact)]
            self.assertEqual(found, [("general_method", b"one"), ("lines", b"two")])


if __name__ == "__main__":
    unittest.main()
