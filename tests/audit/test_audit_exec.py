"""--exec and usage. These are quick, so they also run under the sanitizers."""

import json
import os
import shlex
import sys
import unittest

from solutions import PYTHON_PAIRS, AuditTest, python
from support.command import COMMAND, run

# It answers only when its input has ended.
WRAPPER = """
answers = [CALL for value in map(json.loads, sys.stdin)]
print(*answers, sep="\\r\\n", end="")
"""


class Exec(AuditTest):
    def buffering(self, code, call="Solution().movesToChessboard(value)"):
        imports = "import json, sys\nfrom itertools import *\nfrom operator import *\nList = list\n"
        self.file("solver.py", imports + code + WRAPPER.replace("CALL", call))
        return ["--exec", shlex.quote(sys.executable) + " -S solver.py"]

    def test_this_projects_solver_is_accepted(self):
        found = self.audit("--exec", shlex.quote(COMMAND) + " solve --batch")
        self.assertEqual(found["verdict"], "accepted")
        self.assertGreater(found["boards"], 16 + 512 + 65_536 + 26 * 500)

    def test_finds_the_board_that_stops_a_buffering_command(self):
        for action, verdict in (("sys.exit(3)", "run-time-error"),
                                ("__import__('time').sleep(60)", "time-limit")):
            command = self.buffering(python(f"if board == [[1, 0], [0, 0]]: {action}"))
            found = self.audit(*command, "--time-limit", "1.5", cwd=self.folder)
            self.assertEqual((found["verdict"], found["board"]), (verdict, [[1, 0], [0, 0]]))

    def test_pairs(self):
        command = self.buffering(python("if n == 2: return 77", PYTHON_PAIRS),
                                 "min_swaps(len(value[0]), len(value[0][0]), *value)")
        found = self.audit(*command, "--moves", "cells", cwd=self.folder)
        self.assertEqual((found["board"], found["to"], found["got"]), ([[0], [0]], [[0], [0]], 77))

    def test_too_few_answers_are_a_fault(self):
        found = self.audit("--exec", f"head -n 5 | {shlex.quote(COMMAND)} solve --batch")
        self.assertEqual(found["verdict"], "run-time-error")

    def test_a_hang_that_needs_earlier_lines(self):
        command = "read first; echo -1; if read second; then sleep 60; fi"
        found = self.audit("--exec", command, "--time-limit", "1")
        self.assertEqual(found["verdict"], "time-limit")
        self.assertIn("only after other boards", found["message"])

    def test_a_long_trace_keeps_its_first_and_last_lines(self):
        command = "(echo the cause; seq 500; echo the end) >&2; exit 1"
        self.assertRegex(self.audit("--exec", command)["message"],
                         r"\nthe cause\n(.*\n){3,9}the end\Z")

    def test_unknown_command(self):
        self.assertEqual(self.audit("--exec", "./no-such-solver")["verdict"], "build-error")

    def test_any_bytes_stay_text(self):
        command = r"printf '\033[2J\377\302\233\"\\\\\n'"
        self.assertIn("\033[2J\ufffd\x9b", self.audit("--exec", command)["message"])
        self.assertIn(r"got \u001b[2J" + "\ufffd" + r"\u009b",
                      self.output("audit", "--exec", command, status=1))
        result = run("audit", "--json", os.fsdecode(b'\xff"\\\n\xf0\x9f\x98\x80\xc3\xa9.py'))
        self.assertEqual(json.loads(result.stdout)["file"], '\ufffd"\\\n😀é.py')
        self.assertEqual((result.returncode, result.stderr.count("\n")), (2, 1))

    def test_usage(self):
        self.assert_refused("not both", "audit", "a.py", "--exec", "cat")
        self.assert_refused("--moves is for --exec", "audit", "a.py", "--moves", "cells")
        self.assert_refused("lines and cells", "audit", "--exec", "cat", "--moves", "rows")
        self.assert_refused("--json or --csv", "audit", "a.py", "--json", "--csv")
        self.assert_refused("--seed", "audit", "a.py", "--seed", "-1")
        self.assertIn("no solution was found", self.audit(self.folder)["message"])


if __name__ == "__main__":
    unittest.main()
