"""Runs the built command, which ctest names in $CHESSBOARD."""

import functools
import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import sandbox

ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.path.abspath(os.environ.get("CHESSBOARD", ROOT / "build/bin/chessboard"))
BUILD = Path(COMMAND).parents[1]
HAS_PROVER = (BUILD / "bin/chessboard-prove").exists()


@functools.cache
def sandbox_flags():
    """Where there is no sandbox, the tests' own solutions run without."""
    return ["--no-sandbox"] if sandbox.problem() else []


def run(*arguments, stdin="", **options):
    """The finished process, with its output as text. `options` go to subprocess.run."""
    defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 600}
    flags = sandbox_flags() if arguments[:1] == ("audit",) else []
    return subprocess.run([COMMAND, *map(str, arguments), *flags], input=stdin, encoding="utf-8",
                          errors="replace", **{**defaults, **options})


def is_sanitized():
    """Such a build cannot start under a limit on its address space."""
    binary = Path(COMMAND).read_bytes()
    return b"__asan_init" in binary or b"__tsan_init" in binary


def report(result):
    return f"{shlex.join(result.args)}\nstdout: {str(result.stdout)[:2000]}\n" \
           f"stderr: {str(result.stderr)[:2000]}"


class CommandTest(unittest.TestCase):
    """Gives each test a folder of its own."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name, content):
        """Writes bytes or text as they are, and anything else as JSON."""
        if not isinstance(content, (bytes, str)):
            content = json.dumps(content)
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def output(self, *arguments, status=0, **options):
        """Standard output of a run that ends with `status` and says nothing on standard error."""
        result = run(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (status, ""), report(result))
        return result.stdout

    def assert_refused(self, reason, *arguments, **options):
        """Exit 2, no output, and one message that matches the regular expression `reason`."""
        result = run(*arguments, **options)
        self.assertEqual(result.returncode, 2, report(result))
        self.assertFalse(result.stdout, report(result))
        self.assertRegex(result.stderr, r"\Achessboard: .*\n\Z", report(result))
        self.assertRegex(result.stderr, reason, report(result))
