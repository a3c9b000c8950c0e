"""Every known answer comes out of `solve`, and `check` accepts the certificate of each."""

import json
import unittest
from collections import defaultdict

from support.command import ROOT, CommandTest


class Answers(CommandTest):
    def batches(self):
        """The cases, grouped so that one run answers many."""
        groups = defaultdict(list)
        for line in (ROOT / "tests/data/answers.jsonl").read_text().splitlines():
            case = json.loads(line)
            groups[tuple(case["flags"]), json.dumps(case.get("to"))].append(case)
        self.assertTrue(groups)
        for (flags, target), cases in groups.items():
            to = ["--to", self.file("target", target)] if "to" in cases[0] else []
            boards = "".join(json.dumps(case["board"]) + "\n" for case in cases)
            yield ["solve", "--batch", *flags, *to, self.file("boards", boards)], to, cases

    def test_counts(self):
        for command, _, cases in self.batches():
            for line, case in zip(self.output(*command).splitlines(), cases, strict=True):
                wrong = f" wrong cells: {case['wrong_cells']}" if "wrong_cells" in case else ""
                self.assertEqual(line, f"{case['swaps']}{wrong}", case)

    def test_certificates(self):
        for command, to, cases in self.batches():
            lines = self.output(*command, "--json").splitlines()
            for line, case in zip(lines, cases, strict=True):
                certificate = json.loads(line)
                self.assertEqual(certificate["swaps"], case["swaps"], case)
                self.assertEqual(certificate.get("wrong_cells"), case.get("wrong_cells"), case)
                self.assertEqual("obstruction" in certificate, case["swaps"] == -1, case)
                board = self.file("board", case["board"])
                self.assertIn("\naccepted: ", self.output("check", board, "-", *to, stdin=line))


if __name__ == "__main__":
    unittest.main()
