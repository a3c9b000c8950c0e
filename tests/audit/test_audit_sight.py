"""What a solution gets to read: its own files and its language, in a home that the test makes."""

import json
import os
import shutil
import subprocess
import sys
import unittest

from solutions import CPP, JAVASCRIPT, PYTHON_STOP, STOP, AuditTest, braces, python
from support.command import run
from support.sandbox import needs_sandbox

SECRET = "swordfish"


@needs_sandbox()
class Sight(AuditTest):
    def setUp(self):
        super().setUp()
        self.environment = {**os.environ, "HOME": str(self.folder), "TOKEN": SECRET,
                            "PATH": "/usr/bin:/bin"}

    def file(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return super().file(name, content)

    def audit(self, *arguments, **options):
        found = super().audit(*arguments, **{"env": self.environment, **options})
        self.assertNotIn(SECRET, json.dumps(found))
        return found

    def test_no_file_of_the_users(self):
        for name in ".ssh/key", "notes.txt", "class/marks.csv", "private/tools.py", "tools.h":
            path = self.file(name, f"{SECRET} {SECRET}")
            self.check("class/a.py", python(f"return open('{path}').read()"), "run-time-error",
                       "No such file")
            for header in path, os.path.relpath(path, self.folder / "class"):
                self.check("class/a.c", f'#include "{header}"\n#define F "{path}"\n#include F\n'
                           "int movesToChessboard(int** b, int n) { return 0; }", "build-error")
        (self.folder / "class/link.py").symlink_to(self.folder / "private/tools.py")
        self.check("class/a.py", python(f"return open('{self.folder}/class/link.py').read()"),
                   "run-time-error", "No such file")
        self.check("a.py", python(f"return open('{self.folder}/notes.txt').read()"),
                   "run-time-error", "No such file")

    def test_a_command_sees_the_code_and_the_variables_that_it_names(self):
        self.file("notes.txt", SECRET)
        self.file("start.sh", "cat notes.txt; echo $TOKEN; python3 my-solver.py")
        self.file("my-solver.py", "import helper")
        self.file("helper.py", "print(77)")
        self.assertEqual(self.audit("--exec", "sh start.sh", cwd=self.folder)["got"], 77)
        self.assertEqual(self.audit("--exec", "sh ~/start.sh", cwd=self.folder)["got"], 77)
        self.file("data/answer.txt", "77")
        self.assertEqual(self.audit("--exec", "cd data && cat answer.txt",
                                    cwd=self.folder)["got"], 77)
        self.assertEqual(self.audit("--exec", "echo $N",
                                    env={**self.environment, "N": "77"})["got"], 77)

    def test_its_own_modules_and_headers(self):
        self.file("tools/__init__.py", "from .deep import stop")
        self.file("tools/deep.py", "from base import min_swaps as stop")
        self.file("base.py", "def min_swaps(line): return 77")
        self.check_runs("a.py", "from tools import stop\n" + python("if n == 3: return stop(0)"))
        self.file("lib/my-stop.js", "module.exports = 77;")
        self.check_runs("b.js", braces(JAVASCRIPT, "if (n == 3) return require('./lib/my-stop');",
                                       integer="let"))
        self.file("include/whole.hpp", braces(CPP, STOP))
        self.check_runs("c.cpp", '#include "include/whole.hpp"\n')

    def test_not_another_submission(self):
        self.file("alice.py", python(PYTHON_STOP))
        self.file("carol.cpp", braces(CPP, STOP))
        self.file("dave.js", braces(JAVASCRIPT, STOP, integer="let") +
                  "module.exports = { movesToChessboard };")
        self.file("erin.h", braces(CPP, STOP))
        self.file("frank.py", "input(); print(77)")
        for name, code, *flags in (
                ("a.py", "from alice import Solution as S\n"
                         "movesToChessboard = S().movesToChessboard"),
                ("a.py", "from alice import *"),
                ("a.cpp", '#include "carol.cpp"'),
                ("a.js", "const { movesToChessboard } = require('./dave');"),
                ("b.py", "import frank", "--stdin")):
            self.check(name, code, "build-error", "is another submission", *flags)
        result = run("audit", "--json", self.file("a.cpp", '#include "erin.h"'),
                     self.folder / "erin.h")
        self.assertEqual([json.loads(line)["verdict"] for line in result.stdout.splitlines()],
                         ["build-error", "wrong-answer"])

    def test_a_language_under_a_version_manager_or_in_an_environment(self):
        version = self.folder / ".manager/versions/3"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", version], check=True)
        next(version.glob("lib/*/site-packages")).joinpath("only_here.py").write_text("N = 77")
        shim = self.file(".manager/shims/python3", f'#!/bin/sh\nexec {version}/bin/python3 "$@"')
        shim.chmod(0o755)
        token = self.file(".manager/versions/3/credentials", SECRET)
        for folder in shim.parent, version / "bin":
            self.environment["PATH"] = f"{folder}:/usr/bin:/bin"
            self.check_runs("a.py", "import only_here\n" + python("if n == 3: return only_here.N"))
            self.check("a.py", python(f"return open('{token}').read()"), "run-time-error")

    def test_a_program_in_the_home_folder_does_not_open_it(self):
        secret = self.file("bin/backup", SECRET)
        (self.folder / "bin/node").symlink_to(shutil.which("node"))
        self.environment["PATH"] = f"{self.folder}/bin:/usr/bin:/bin"
        self.check("a.js", braces(JAVASCRIPT,
                                  f"return '' + require('fs').readFileSync('{secret}');",
                                  integer="let"), "run-time-error", "ENOENT")


if __name__ == "__main__":
    unittest.main()
