"""A file of checks in a user's project: each kind of failure shows its board."""

import re
import unittest

from support.command import HAS_PROVER, ROOT
from support.outside import OutsideTest

HEAD = """#include <chessboard/checks.hpp>
#include <cstdlib>
#include "own_solver.hpp"
using Cells = std::vector<std::vector<int>>;
"""
MISBEHAVING = """
int crashes(const Cells& board) {
  return own_solver(board) == 3 ? *(volatile int*)8 : own_solver(board);
}
int hangs(const Cells& board) {
  volatile int swaps = own_solver(board);
  while (swaps == 3) {}
  return swaps;
}
int stale(const Cells& board) {
  static std::size_t last = 0;
  return std::exchange(last, board.size()) > board.size() + 10 ? 0 : own_solver(board);
}
"""
NO_MASK_AT_64 = """
int masked(const Cells& board) {
  const unsigned long mask = (1UL << board[0].size() % 64) - 1;
  Cells seen = board;
  for (auto& row : seen)
    if (mask == 0) row = row[0] == board[0][0] ? board[0] : board[1 % board.size()];
  return own_solver(seen);
}
CHESSBOARD_SOLVER(masked, {.max_side = 64});
"""
WORDS_CANCEL = """
int folded(const Cells& board) {
  Cells seen = board;
  for (auto& row : seen) {
    const int inverted = row[0] ^ board[0][0];
    unsigned long differing = 0;
    for (std::size_t c = 0; c < row.size(); ++c)
      differing ^= (unsigned long)(row[c] ^ board[0][c] ^ inverted) << c % 64;
    if (differing != 0) return -1;
    for (std::size_t c = 0; c < row.size(); ++c) row[c] = board[0][c] ^ inverted;
  }
  return own_solver(seen);
}
CHESSBOARD_SOLVER(folded, {.max_side = 130});
"""
QUICK = ["CHESSBOARD_TIME_LIMIT=0.5", "CHESSBOARD_FUZZ_SECONDS=2"]


class Checks(OutsideTest):
    def project(self, checks, more="PROVE_UP_TO 0", before="", options=()):
        self.file("own_solver.hpp", (ROOT / "properties/example/own_solver.hpp").read_text())
        self.file("checks.cpp", HEAD + checks)
        self.file("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.25)
            project(mine LANGUAGES CXX)
            find_package(chessboard CONFIG REQUIRED)
            {before}
            chessboard_add_checks(mine SOURCES checks.cpp {more})""")
        self.configure(*options)

    def test_a_crash_a_hang_and_stale_state_are_shrunk_and_the_rest_still_run(self):
        self.project(MISBEHAVING + "".join(
            f"CHESSBOARD_LAW({name}_law, board, chessboard::properties::classic_range)"
            f"{{ return {name}(board) == own_solver(board); }}\n"
            for name in ("crashes", "hangs", "stale", "own_solver")))
        self.make("mine")
        output = self.call("env", *QUICK, "out/mine_checks", status=1)
        for report in (r"crashes_law\n  Here it crashes \(Segmentation fault\).\nboard, 5 x 5:",
                       r"hangs_law\n  Here it hangs: .*\nboard, 5 x 5:",
                       r"stale_law\n.*\n  That does not repeat(?s:.*)\nboard, 2 x 2:(?s:.*)"
                       r"\nearlier board, 13 x 13:",
                       r"own_solver_law\nOK, passed 2000 tests"):
            self.assertRegex(output, report)
        self.assertEqual(len(re.findall("^board, ", output, re.M)), 3)

        self.make("mine_keep")
        again = self.call("env", *QUICK, "RC_PARAMS=max_success=0", "out/mine_checks", status=1)
        for name in ("crashes", "hangs", "stale"):
            self.assertRegex(again, rf"kept finding .*/findings/mine/{name}_law\..*\n\nbroken law")

    def test_the_macro_for_googletest_and_find_counterexample_survive_them_too(self):
        self.file("tests.cpp", HEAD.replace("checks.hpp", "rapidcheck.hpp") + MISBEHAVING + """
            CHESSBOARD_INVARIANT_TESTS(Crashes, crashes);
            TEST(Stale, Says) {
              using namespace chessboard::properties;
              std::cout << find_counterexample(classic_solver(stale)).value();
            }""")
        self.project("", before="add_executable(tests tests.cpp)\n"
                                "target_link_libraries(tests chessboard::rapidcheck)")
        self.make("tests")
        output = self.call("env", "RC_PARAMS=seed=1", "out/tests", "--gtest_filter=*.zero:Stale.*",
                           status=1)
        self.assertRegex(output, r"it crashes .*\nboard, 5 x 5:(?s:.*)right answer: 3")
        self.assertRegex(output, r"it answers 0(?s:.*)earlier board, 13 x 13(?s:.*)OK \] Stale")

    def test_a_slip_at_one_width_is_found_on_every_seed_and_kept_past_a_change_of_range(self):
        self.project(NO_MASK_AT_64)
        self.make("mine")
        for seed in range(1, 4):
            output = self.call("env", f"RC_PARAMS=seed={seed} noshrink=1", "out/mine_checks",
                               status=1)
            self.assertRegex(output, r"masked.plain-solver\n(.*\n){2}board, \d+ x 64:")
        output = self.call("out/mine_checks", "sweep", status=1)
        marks = re.search(r"board, \d x 64:\n(.*?)\n\^ marks", output, re.S)[1].count("^")
        self.assertIn(marks, range(1, 5), output)
        self.make("mine_keep")
        self.file("checks.cpp", HEAD + NO_MASK_AT_64.replace("max_side = 64", "max_side = 3"))
        self.make("mine")
        self.assertRegex(self.call("out/mine_checks", status=1), r"the kept finding(?s:.*) x 64:")

    def test_two_flips_that_cancel_across_words_are_swept_and_fuzzed(self):
        self.project(WORDS_CANCEL)
        self.make("mine", "mine_fuzz")
        self.assertIn("broken invariant", self.call("out/mine_checks", "sweep", status=1))
        fuzz = ["out/mine_fuzz", "-seed=1", "-use_cmp=0", "-max_total_time=0", "-runs=20000"]
        self.assertIn("broken invariant", self.call(*fuzz, status=None))

    def test_a_fault_in_a_library_shows_at_its_line_in_every_file_of_the_report(self):
        self.file("swaps.cpp", """#include <vector>
            using Cells = std::vector<std::vector<int>>; int swaps(const Cells& a, const Cells& b) {
              int up = 0, down = 0;
              for (unsigned r = 0; r < a.size(); ++r) for (unsigned c = 0; c < a[0].size(); ++c)
                up += a[r][c] > b[r][c], down += a[r][c] < b[r][c];
              volatile int score = 2147483645; score = score + (up == 3 ? up : 0);
              return up == down ? up : -1;
            }""")
        self.project("int swaps(const Cells&, const Cells&);\nCHESSBOARD_SOLVER(swaps);",
                     "LIBRARIES swaps PROVE_UP_TO 3", "add_library(swaps swaps.cpp)")
        self.make("mine_verify", status=None, settings=QUICK)
        report = self.written("mine/report.json")
        self.assertEqual([stage["status"] for stage in report["stages"]],
                         ["held", "held", "failed", "failed" if HAS_PROVER else "not run"])
        self.assertRegex(report["failures"][0]["text"],
                         r"signed integer overflow(?s:.*)board, \d+ x \d+:")
        for name in ("report.html", "summary.md", "junit.xml"):
            self.assertIn(report["failures"][0]["invariant"],
                          (self.folder / "out/mine" / name).read_text())
        self.call("sh", "-c", report["failures"][0]["reproduce"], status=8)

        # The rules of SARIF's schema that bear on what we write, and GitHub's own for a location.
        sarif = self.written("mine/findings.sarif")
        self.assertEqual(sarif.keys(), {"$schema", "version", "runs"})
        self.assertEqual(sarif["version"], "2.1.0")
        [run] = sarif["runs"]
        rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
        self.assertEqual((len(set(rules)), len(run["results"])), (len(rules), 1 + HAS_PROVER))
        for result in run["results"]:
            self.assertEqual((rules[result["ruleIndex"]], result["level"]),
                             (result["ruleId"], "error"))
            self.assertTrue(result["message"]["text"])
            self.assertEqual(result["locations"], [{"physicalLocation": {
                "artifactLocation": {"uri": "swaps.cpp"}, "region": {"startLine": 6}}}])

    def test_what_cannot_run_or_is_not_proved_never_passes(self):
        self.project("CHESSBOARD_LAW(long_double, board, {.max_side = 2}) {"
                     "volatile long double x = board[0][0]; return x * x >= 0; }",
                     "PROVE_UP_TO 2", options=["-DCHESSBOARD_FUZZ_COMPILER=/no/clang"])
        self.make("mine_verify", status=None)
        report = self.written("mine/report.json")
        self.assertEqual(report["stages"][2]["status"], "not run")
        self.assertIn("install clang", report["stages"][2]["left_out"][0])
        if HAS_PROVER:
            self.assertIn("long_double is undecided at 1 x 1", report["failures"][0]["text"])

    def test_bad_input_names_its_cause(self):
        self.project("CHESSBOARD_SOLVER(own_solver);")
        self.make("mine")
        self.assertIn("CHESSBOARD_SEED: expected",
                      self.call("env", "CHESSBOARD_SEED=x", "out/mine_checks", status=2))
        (self.folder / "findings/mine").mkdir(parents=True)
        self.file("findings/mine/a.json", '{"format": 2, "board": ["01", "1"]}')
        self.assertRegex(self.call("out/mine_checks", status=2), "a.json is no kept finding: row 1")


if __name__ == "__main__":
    unittest.main()
