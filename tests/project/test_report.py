"""report.json and report.html, from the rows and the checks of a run."""

import contextlib
import csv
import os
import signal
import unittest
from html.parser import HTMLParser
from unittest import mock

from report import ctest, data, measured, page
from report.ctest import Test
from report.data import StageRun
from support.command import CommandTest
from tools import libfuzzer, scratch
from tools.project import OUT, ours

ROWS = {
    "properties": ["invariant 0 zero classic", "invariant 0 zero nearest", "function solve",
                   "held properties zero small classic solvable 1234",
                   "held properties zero small classic unsolvable 6",
                   "asked properties zero solve 1240", "drawn properties 4 64 solvable 1234"],
    "fuzz": ["fuzzed lines solvable 3", "fuzzed lines balance 1", "edges lines reached 50",
             "edges lines all 2000", "lines solver reached 49", "lines solver all 50"],
    "proofs": ["proved Coq zero classic", "scope Coq everything"]}
REPORT = """broken invariant: zero
  The answer is 0 on the goal and nowhere else.
  Here it answers <script>1</script> on the goal.
board, 2 x 3:"""
BROKEN = f"Falsifiable after 3 tests\n{REPORT}\nreproduce: ./run properties zero --seed 7\n"
FINDING = '{"board": ["011", "100"], "to": ["001", "110"]}'
PASSED = StageRun([Test("zero", False, "")], 12.34)


def of_run(*arguments):
    return data.of_run(ours(), *arguments)


class Page(HTMLParser):
    def __init__(self, report):
        super().__init__()
        self.tags, self.parts = [], []
        self.feed(page.render(report))
        self.text = " ".join(" ".join(self.parts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.parts += [] if self.lasttag == "style" else [text]


class Report(CommandTest):
    def setUp(self):
        super().setUp()
        self.enterContext(contextlib.chdir(self.folder))
        OUT.mkdir(parents=True)
        for stage, rows in ROWS.items():
            (OUT / f"{stage}.tsv").write_text("\n".join(rows).replace(" ", "\t"))

    def test_a_whole_run(self):
        report = of_run(dict.fromkeys(["properties", "sweep", "fuzz", "proofs"], PASSED), "7")
        self.assertEqual(report.invariants, [data.Invariant(
            "zero", ["classic", "nearest"], False, False, {"properties": data.Cases(1240, 1234)},
            {"Coq": ["classic"]})])
        shown = Page(report)
        for text in ("All held", "seed 7", "properties ✓ held 1 12 s", "zero 1,240 1,234 solvable",
                     "1,234 with 4 to 7 rows and 64 to 127 columns", "4 75%", "solver 98% 49 of 50",
                     "Coq (some rules)", "zero Coq: classic nearest", "Coq proves is everything",
                     "Spec.v", "(census)"):
            self.assertIn(text, shown.text)
        fetched = [value for tag, attributes in shown.tags for name, value in attributes.items()
                   if name in ("href", "src") and tag != "a"]
        self.assertEqual(fetched, ["data:,"])

    def test_a_prover_that_left_no_rows_is_not_mentioned(self):
        (OUT / "proofs.tsv").write_text("")
        text = Page(of_run({"proofs": StageRun([Test("the prover", True, "Why")], 1)}, "7")).text
        self.assertRegex(text, "Why .* What is proved in the manual Nothing.")
        self.assertNotRegex(text, "Coq|Z3")

    def test_shapes_are_given_as_sizes(self):
        self.assertEqual(data.shapes_in_words(["1 x 1", "2 x 1", "1 x 2", "2 x 2", "3 x 1600"]),
                         "every shape up to 2 × 2, 3 × 1,600")
        self.assertEqual(data.shapes_in_words(["2 x 2"]), "2 × 2")

    def test_a_stage_that_did_not_run_is_shown_so_whatever_files_lie_about(self):
        report = of_run({"properties": PASSED}, "7")
        self.assertEqual([stage.status for stage in report.stages], ["held", *["not run"] * 3])
        self.assertEqual((report.fuzz, report.invariants[0].proved), ([], {}))
        self.assertNotIn("All held", Page(report).text)
        self.assertIn("Not run: sweep, fuzz, proofs", Page(report).text)
        self.assertEqual(of_run({}, "7").verdict, "not run")

    def test_a_run_that_is_cut_short_or_cannot_run_a_stage_is_undecided(self):
        self.assertEqual(of_run({"properties": PASSED}, "7", False).verdict, "undecided")
        lacking = StageRun([Test("fuzz", False, "Install clang.", skipped=True)], 0)
        report = of_run({"properties": PASSED, "fuzz": lacking}, "7")
        self.assertEqual((report.verdict, report.stages[2].status), ("undecided", "not run"))
        self.assertIn("Install clang.", Page(report).text)

    def test_an_interrupted_stage_keeps_what_had_failed(self):
        self.file("CTestTestfile.cmake", f"""
            add_test(first sh -c "echo The reason; exit 1")
            add_test(second sh -c "sleep 1; kill -INT {os.getpid()}")
            set_tests_properties(second PROPERTIES DEPENDS first)""")
        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        with self.assertRaises(ctest.Interrupted) as caught:
            ctest.run(".", [], {}, OUT / "sweep.xml")
        self.assertEqual([(test.name, test.output.strip()) for test in caught.exception.tests],
                         [("first", "The reason")])

    def test_a_run_on_another_solver_says_so(self):
        with mock.patch.dict("os.environ", CHESSBOARD_FAULTY="needle-row"):
            self.assertIn("With CHESSBOARD_FAULTY=needle-row", Page(of_run({}, "7")).text)

    def test_a_failure_comes_first_with_its_boards_and_its_command(self):
        with (OUT / "properties.tsv").open("a") as ledger:
            ledger.write("\n")
            csv.writer(ledger, delimiter="\t").writerow(["broken", "zero", REPORT, FINDING, 1])
        report = of_run({"properties": StageRun([Test("zero", True, BROKEN)], 1),
                         "sweep": StageRun([Test("the build", True, "No")], 1)}, "7")
        self.assertEqual(report.verdict, "failed")
        self.assertEqual(list(report.failures[0].boards.values()), [["011", "100"], ["001", "110"]])
        self.assertEqual([each.reproduce for each in report.failures],
                         ["./run properties zero --seed 7", "CHESSBOARD_SEED=7 ./run verify sweep"])
        shown = Page(report)
        self.assertRegex(shown.text, "✗ Failed .* zero is broken 0 1 1 1 0 0 board, 2 x 3 .*"
                                     "<script>1</script>.* --seed 7 .* Stages .* ✗ zero is broken")
        self.assertNotIn("script", [tag for tag, _ in shown.tags])

    def test_a_slow_measure_appears_only_for_the_source_that_it_measured(self):
        def shown():
            return "solver 99%" in Page(of_run({}, "7")).text

        table = measured.Table(["part", "share"], [["solver", "99%"]], "A note.")
        measured.save("coverage", measured.commit(), table)
        self.assertFalse(shown(), "outside a repository, nothing tells the source")
        self.file(".gitignore", "build\n")
        scratch.commit_all(self.folder)
        for change in (lambda: self.file("new", "1"), lambda: self.file("new", "2"),
                       lambda: scratch.git(self.folder, "add", "."),
                       lambda: scratch.commit_all(self.folder)):
            measured.save("coverage", measured.commit(), table)
            self.assertTrue(shown())
            change()
            self.assertFalse(shown())

    def test_a_solver_of_cell_swaps_is_shown_as_proved(self):
        (OUT / "proofs.tsv").write_text("invariant\t1\tmine.zero\tclassic\n"
                                        "shapes\tmine, with cell swaps\t2 x 2\n")
        self.assertRegex(Page(of_run({"proofs": PASSED}, "7")).text,
                         r"mine\.zero .* see the shapes below")

    def test_edges_are_those_at_the_end_of_the_run(self):
        self.assertEqual(libfuzzer.edges_in(
            "INFO: Loaded 1 PC tables (747 PCs): 747 [0x5,0x6), \n#2\tINITED cov: 209 ft: 210\n"
            "#300\tDONE   cov: 215 ft: 400\n"), {"all": 747, "reached": 215})


if __name__ == "__main__":
    unittest.main()
