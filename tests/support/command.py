"""Runs the built command, which ctest names in $CHESSBOARD."""

import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import sandbox

ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.path.abspath(os.environ.get("CHESSBOARD", ROOT / "build/bin/chessboard"))


def without_warning(text):
    """Where there is no sandbox `audit` says so first, and the rest is the same."""
    warning = r"(?m)^chessboard: warning: no sandbox.*\n"
    return re.sub(warning, "", text) if re.search(warning, text) and sandbox.problem() else text


def run(*arguments, stdin="", keep_warning=False, **options):
    """The finished process, with its output as text. `options` go to subprocess.run."""
    defaults = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120}
    result = subprocess.run([COMMAND, *map(str, arguments)], input=stdin, encoding="utf-8",
                            errors="replace", **{**defaults, **options})
    if result.stderr and not keep_warning:
        result.stderr = without_warning(result.stderr)
    return result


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
