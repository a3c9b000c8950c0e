"""With our flags and sanitizer options, libFuzzer finds what is no wrong answer too."""

import os
import subprocess
import unittest
from pathlib import Path

from support.command import COMMAND, ROOT, CommandTest


class Misbehaving(CommandTest):
    def fuzz(self, misbehaviour):
        """The kinds of input that it saves, and what it prints."""
        flags = [line for line in (ROOT / "fuzz/puzzle.flags").read_text().splitlines()
                 if line.startswith("-")]
        result = subprocess.run(
            [Path(COMMAND).with_name("misbehaving"), *flags, "-timeout=3", "-seed=1", "-runs=300"],
            env={**os.environ, "MISBEHAVIOUR": misbehaviour}, cwd=self.folder, text=True,
            capture_output=True)
        kinds = [file.name.split("-")[0] for file in self.folder.iterdir()]
        self.assertEqual(result.returncode != 0, bool(kinds), result.stderr)
        return kinds, result.stderr

    def test_nothing_without_cause(self):
        self.assertEqual(self.fuzz("")[0], [])

    def test_a_leak(self):
        self.assertEqual(self.fuzz("leak")[0], ["leak"])

    def test_a_hang(self):
        self.assertEqual(self.fuzz("hang")[0], ["timeout"])

    def test_too_much_memory(self):
        self.assertEqual(self.fuzz("memory")[0], ["oom"])

    def test_a_slow_shrink_is_no_time_out(self):
        kinds, printed = self.fuzz("slow to shrink")
        self.assertEqual(kinds, ["crash"])
        self.assertRegex(printed, r"broken invariant: (?s:.*)board, \d+ x \d+")

    def test_clusterfuzzlite_is_told_to_report_a_hang(self):
        for workflow in (ROOT / ".github/workflows").iterdir():
            if "run_fuzzers" in workflow.read_text():
                self.assertRegex(workflow.read_text(), r'\nenv:\n  REPORT_TIMEOUTS: "true"')


if __name__ == "__main__":
    unittest.main()
