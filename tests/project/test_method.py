"""docs/method.md: its project holds, and each strength finds the bug that is planted for it."""

import re
import shutil
import unittest

from support.command import HAS_PROVER, ROOT
from support.outside import OutsideTest

PAGE = (ROOT / "docs/method.md").read_text()


class Method(OutsideTest):
    def test_the_page(self):
        shutil.copytree(ROOT / "properties/example/flips", self.folder, dirs_exist_ok=True)
        self.configure("-DCMAKE_BUILD_TYPE=Release")
        output = self.make("laws_verify", "oracle_verify", status=0 if HAS_PROVER else None,
                           settings=["CHESSBOARD_FUZZ_SECONDS=2"])
        if HAS_PROVER:
            for line in re.search(r"```text\n(Proved.*?)```", PAGE, re.S)[1].splitlines():
                self.assertIn(line, output)

        right = (self.folder / "flips.hpp").read_text()
        bugs = re.findall(r"^### A bug for `(\w+)`\n.*?```diff\n(.*?)```", PAGE, re.M | re.S)
        self.assertEqual([strength for strength, _ in bugs],
                         ["properties", "sweep", "fuzz", "proofs"])
        for strength, difference in bugs[:4 if HAS_PROVER else 3]:
            before, after = ("".join(line[1:] for line in difference.splitlines(True)
                                     if line[0] != other) for other in "+-")
            self.assertEqual(right.count(before), 1, before)
            self.file("flips.hpp", right.replace(before, after))
            self.make(*{"fuzz": ["laws_fuzz"], "proofs": ["laws", "laws_proved", "laws_trapping"]}
                      .get(strength, ["laws"]))
            output = self.call("ctest", "--test-dir", "out", "--output-on-failure", "-R",
                               f"laws.{strength}", status=8)
            self.assertRegex(output, r"broken law: \w+\n(?s:.*)board, \d x \d:")


if __name__ == "__main__":
    unittest.main()
